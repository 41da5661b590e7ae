package dev.gridsolve.tomb.cells;

import dev.gridsolve.search.PackedSpace;

/** The estimate of a search that goes cell by cell. */
interface Guide {
    /**
     * As {@link PackedSpace#estimate}.
     *
     * @param at each explorer's cell
     * @param held a set of {@link Items}
     */
    long estimate(int[] at, long[] held);

    default long bytes() {
        return 0;
    }
}
