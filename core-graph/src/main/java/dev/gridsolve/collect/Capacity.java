package dev.gridsolve.collect;

/** How the tables of a search grow. */
public final class Capacity {
    private Capacity() {}

    /** An array that cannot double is out of memory, however large the heap. */
    public static int doubled(int length) {
        if (length >= 1 << 30) {
            throw new OutOfMemoryError("a table outgrew the largest array");
        }
        return 2 * length;
    }
}
