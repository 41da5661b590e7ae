package dev.gridsolve.path.subgoal;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.path.map.Metric;
import java.util.Arrays;

/** The best way that a search has found from one end of a query to each node. */
public final class NodeLabels {
    /** The parent of a node that is one leg from the end. */
    public static final int END = -1;

    /** The nodes with a cost, in the order in which they were first reached. */
    public final IntList reached = new IntList();

    private long[] costs = {};

    /** Two longs a node, read together: its estimate, then its parent above the edge from there. */
    private long[] details = {};

    public NodeLabels(int nodes) {
        reserve(nodes);
    }

    /** Makes room for at least this many nodes. */
    public void reserve(int nodes) {
        int old = costs.length;
        if (nodes > old) {
            costs = Arrays.copyOf(costs, nodes);
            details = Arrays.copyOf(details, 2 * nodes);
            Arrays.fill(costs, old, nodes, Metric.UNREACHED);
        }
    }

    public void clear() {
        for (int i = 0; i < reached.size(); i++) {
            costs[reached.get(i)] = Metric.UNREACHED;
        }
        reached.clear();
    }

    public long cost(int node) {
        return costs[node];
    }

    /** The cost so far plus the estimate of the rest. */
    public long key(int node) {
        return costs[node] + details[2 * node];
    }

    public int parent(int node) {
        return (int) (details[2 * node + 1] >> Integer.SIZE);
    }

    public int edge(int node) {
        return (int) details[2 * node + 1];
    }

    /** Records a cheaper way to a node, and tells whether it is the first. */
    public boolean set(int node, long cost, int parent, int edge) {
        boolean first = costs[node] == Metric.UNREACHED;
        if (first) {
            reached.add(node);
        }
        costs[node] = cost;
        details[2 * node + 1] = (long) parent << Integer.SIZE | edge;
        return first;
    }

    public void setEstimate(int node, long estimate) {
        details[2 * node] = estimate;
    }
}
