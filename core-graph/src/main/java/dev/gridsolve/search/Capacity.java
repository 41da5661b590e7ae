package dev.gridsolve.search;

/** How the tables of a search grow. */
final class Capacity {
    private Capacity() {}

    /** An array that cannot double is out of memory, however large the heap. */
    static int doubled(int length) {
        if (length >= 1 << 30) {
            throw new OutOfMemoryError("a table outgrew the largest array");
        }
        return 2 * length;
    }
}
