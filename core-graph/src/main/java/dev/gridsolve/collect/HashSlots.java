package dev.gridsolve.collect;

/** Open-addressed slots that each hold a 32-bit hash above a positive payload. */
public final class HashSlots {
    private HashSlots() {}

    public static long slot(int hash, int payload) {
        return ((long) hash << 32) | payload;
    }

    private static void insert(long[] slots, long slot) {
        int mask = slots.length - 1;
        int at = (int) (slot >>> 32) & mask;
        while (slots[at] != 0) {
            at = (at + 1) & mask;
        }
        slots[at] = slot;
    }

    public static long[] doubled(long[] slots) {
        long[] larger = new long[Capacity.doubled(slots.length)];
        for (long slot : slots) {
            if (slot != 0) {
                insert(larger, slot);
            }
        }
        return larger;
    }
}
