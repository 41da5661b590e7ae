package dev.gridsolve.path;

/**
 * The points that each shortcut passes. A shortcut joins two edges, which may be shortcuts themselves, at a point. Its
 * number is even one way and odd the other.
 */
final class Shortcuts {
    /** An edge that is a single leg. */
    static final int NONE = 0;

    private static final int FIELDS = 3;

    private final Ints fields = new Ints();

    Shortcuts() {
        add(NONE, 0, NONE);
    }

    static int reversed(int shortcut) {
        return shortcut ^ 1;
    }

    int add(int firstHalf, int middle, int secondHalf) {
        int shortcut = fields.size() / FIELDS * 2;
        fields.add(firstHalf);
        fields.add(secondHalf);
        fields.add(middle);
        return shortcut;
    }

    /** Appends the points between a shortcut's ends. */
    void unpack(int shortcut, Ints points) {
        int rest = shortcut;
        while (rest > reversed(NONE)) {
            int at = (rest >> 1) * FIELDS;
            int backwards = rest & 1;
            unpack(fields.get(at + backwards) ^ backwards, points);
            points.add(fields.get(at + 2));
            rest = fields.get(at + 1 - backwards) ^ backwards;
        }
    }
}
