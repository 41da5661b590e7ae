package dev.gridsolve.search;

/**
 * An implicit graph whose states each fit a {@code long}. Every search runs on this form: records reach it through a
 * {@link Codec}, wider states through a {@link WideStates}, and any other object through an {@link Interner}.
 */
public interface PackedSpace {
    /** The estimate of a state from which, provably, no goal can be reached. */
    long HOPELESS = Long.MAX_VALUE;

    long start();

    boolean isGoal(long state);

    /** Reports every edge out of the state: the same edges each time it is asked. */
    void expand(long state, Edges edges);

    /** The label of the cheapest edge between two states of a path. Override it if the states alone can tell. */
    default int labelBetween(long from, long to) {
        return new PackedPath.CheapestEdge().between(this, from, to);
    }

    /** A cost to the nearest goal that is never too high, or {@link #HOPELESS}. It need not be consistent. */
    default long estimate(long state) {
        return 0;
    }

    /** The memory that the space itself has come to hold, which counts against the search's limit. */
    default long bytes() {
        return 0;
    }

    /** Receives edges. */
    @FunctionalInterface
    interface Edges {
        /**
         * Reports one edge.
         *
         * @param cost zero or more
         * @param move any label; it comes back in {@link PackedPath#move}
         */
        void add(long next, long cost, int move);

        default void add(long next, long cost) {
            add(next, cost, 0);
        }
    }
}
