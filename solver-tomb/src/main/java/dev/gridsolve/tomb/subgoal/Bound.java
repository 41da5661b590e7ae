package dev.gridsolve.tomb.subgoal;

import dev.gridsolve.graph.SpanningTree;

/** A cost of what is still to do, the ending included, that is never too high. */
interface Bound {
    /** Stands for a leg that does not exist. Sums of them do not overflow, and stay above every true cost. */
    long FAR = 1L << 54;

    /**
     * Bounds one state.
     *
     * @param sites where each explorer is
     * @param done the subgoals that are done
     */
    long of(int[] sites, long done);

    /** Each cost, worked out once. */
    static long[][] table(int rows, int columns, SpanningTree.Weights costs) {
        long[][] table = new long[rows][columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                table[row][column] = costs.between(row, column);
            }
        }
        return table;
    }
}
