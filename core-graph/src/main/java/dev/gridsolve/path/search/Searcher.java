package dev.gridsolve.path.search;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.path.map.Metric;

/**
 * Finds paths on one map, one at a time and a node at a time, so that its caller can count the work, stop and go on. It
 * keeps its tables between queries, but no path depends on an earlier one.
 */
public abstract class Searcher {
    /** For any list of points that would otherwise be garbage. */
    protected final IntList points = new IntList();

    protected int start;
    protected int goal;

    /** The cost of the best path so far. */
    protected long best;

    /** Starts on a shortest path between two open points. */
    public final void begin(int start, int goal) {
        this.start = start;
        this.goal = goal;
        best = Metric.UNREACHED;
        setOut();
    }

    protected abstract void setOut();

    /** Expands a node, or returns false because the search is over. */
    public abstract boolean advance();

    /** The cost of the path once the search is over; {@link Metric#UNREACHED} if there is none. */
    public final long cost() {
        return best;
    }

    /** The ends of the legs of that path, from the start to the goal. */
    public abstract int[] legEnds();
}
