package dev.gridsolve.path;

import java.util.Arrays;

/** The best way that a search has found from one end of a query to each node. */
final class NodeLabels {
    /** The parent of a node that is one leg from the end. */
    static final int END = -1;

    /** The nodes with a cost, in the order in which they were first reached. */
    final Ints reached = new Ints();

    private final long[] costs;

    /** Two ints a node: its parent and the edge from there. */
    private final int[] arrivals;

    NodeLabels(int nodes) {
        costs = new long[nodes];
        arrivals = new int[2 * nodes];
        Arrays.fill(costs, Metric.UNREACHED);
    }

    void clear() {
        for (int i = 0; i < reached.size(); i++) {
            costs[reached.get(i)] = Metric.UNREACHED;
        }
        reached.clear();
    }

    long cost(int node) {
        return costs[node];
    }

    int parent(int node) {
        return arrivals[2 * node];
    }

    int edge(int node) {
        return arrivals[2 * node + 1];
    }

    /** Records a cheaper way to a node, and tells whether it is the first. */
    boolean set(int node, long cost, int parent, int edge) {
        boolean first = costs[node] == Metric.UNREACHED;
        if (first) {
            reached.add(node);
        }
        costs[node] = cost;
        arrivals[2 * node] = parent;
        arrivals[2 * node + 1] = edge;
        return first;
    }
}
