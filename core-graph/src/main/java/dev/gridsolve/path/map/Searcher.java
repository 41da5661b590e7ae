package dev.gridsolve.path.map;

/**
 * Finds paths on one map, one at a time and a node at a time, so that its caller can count the work, stop and go on. It
 * keeps its tables between queries, but no path depends on an earlier one.
 */
public interface Searcher {
    /** Starts on a shortest path between two open points. */
    void begin(int start, int goal);

    /** Expands a node, or returns false because the search is over. */
    boolean advance();

    /** The cost of the path once the search is over; {@link Metric#UNREACHED} if there is none. */
    long cost();

    /** The ends of the legs of that path, from the start to the goal. */
    int[] legEnds();
}
