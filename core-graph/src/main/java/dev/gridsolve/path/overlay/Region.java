package dev.gridsolve.path.overlay;

import dev.gridsolve.path.map.Box;

/**
 * A part of the grid: a leaf, or two halves and the seam between them. Regions are numbered as in a binary heap, so the
 * bits of a number spell the way to it from the root.
 *
 * @param box holds all its cells
 * @param seam its points, blocked ones included; none for a leaf
 */
@SuppressWarnings("ArrayRecordComponent") // Regions are never compared.
record Region(int number, Box box, int... seam) {
    static final int ROOT = 1;
    static final int MAX_DEPTH = 30;

    static int depth(int number) {
        return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(number);
    }

    /** Which half of the region at a depth above it holds a region. */
    static int halfHolding(int number, int depth) {
        return number >> (depth(number) - depth - 1) & 1;
    }

    static int commonAncestor(int one, int other) {
        return one == other ? one : commonAncestor(Math.max(one, other) >> 1, Math.min(one, other));
    }
}
