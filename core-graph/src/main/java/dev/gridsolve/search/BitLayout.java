package dev.gridsolve.search;

/** Hands out the fields of a packed state, each just wide enough for its range. */
public final class BitLayout {
    private int used;

    /** The bits that a field of so many values takes. */
    public static int width(long values) {
        return Long.SIZE - Long.numberOfLeadingZeros(values - 1);
    }

    /**
     * The next field, for the values 0 to {@code values - 1}.
     *
     * @throws IllegalStateException if the fields outgrow 64 bits
     */
    public Field field(long values) {
        if (values < 1) {
            throw new IllegalArgumentException("a field needs at least one value");
        }
        int width = width(values);
        if (used + width > Long.SIZE) {
            throw new IllegalStateException("the state needs " + (used + width) + " bits, and a long has 64");
        }
        Field field = new Field(used, (1L << width) - 1);
        used += width;
        return field;
    }

    /** One value's place in a packed state. */
    public record Field(int shift, long mask) {
        public long get(long state) {
            return (state >>> shift) & mask;
        }

        public int getInt(long state) {
            return (int) get(state);
        }

        /** The value in its place, to be joined to the other fields with {@code |}. */
        public long pack(long value) {
            if ((value & ~mask) != 0) {
                throw new IllegalArgumentException(value + " is outside the field's range");
            }
            return value << shift;
        }

        public long set(long state, long value) {
            return (state & ~(mask << shift)) | pack(value);
        }
    }
}
