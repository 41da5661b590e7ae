package dev.gridsolve.path.search;

import dev.gridsolve.collect.BucketQueue;
import dev.gridsolve.collect.IntList;
import dev.gridsolve.path.map.Metric;
import java.util.Arrays;
import java.util.function.IntToLongFunction;

/**
 * The books of A* (Hart, Nilsson and Raphael 1968) on numbered nodes: the best way to each, and those that wait their
 * turn. Unlike the general {@link dev.gridsolve.graph.Dijkstra}, it needs no heap.
 */
public final class Fringe {
    public static final int NONE = BucketQueue.NONE;

    /** The nodes with a cost, in the order in which they were first reached. */
    public final IntList reached = new IntList();

    private final IntToLongFunction estimator;
    private final BucketQueue queue = new BucketQueue();

    private long[] costs = {};

    /** Two longs a node, read together: its estimate, then its entry. */
    private long[] details = {};

    /** The estimator is asked once for each node that a search reaches. */
    public Fringe(int nodes, IntToLongFunction estimator) {
        this.estimator = estimator;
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
        queue.clear();
        for (int i = 0; i < reached.size(); i++) {
            costs[reached.get(i)] = Metric.UNREACHED;
        }
        reached.clear();
    }

    /** Of the cheapest way so far, or {@link Metric#UNREACHED}. */
    public long cost(int node) {
        return costs[node];
    }

    /** What was to be remembered of that way, such as a parent. */
    public int entry(int node) {
        return (int) details[2 * node + 1];
    }

    /** Records a cheaper way to a node, and queues it. */
    public void reach(int node, long cost, int entry) {
        if (set(node, cost, entry)) {
            enqueue(node);
        } else {
            queue.push(cost + details[2 * node], node);
        }
    }

    /** Only records a cheaper way, and tells whether it is the first. */
    public boolean set(int node, long cost, int entry) {
        boolean first = costs[node] == Metric.UNREACHED;
        if (first) {
            reached.add(node);
        }
        costs[node] = cost;
        details[2 * node + 1] = entry;
        return first;
    }

    /** Queues a node that has only been {@linkplain #set set}. */
    public void enqueue(int node) {
        details[2 * node] = estimator.applyAsLong(node);
        queue.push(costs[node] + details[2 * node], node);
    }

    /** Takes a node through which a path might cost less than the limit, or gives {@link #NONE}. */
    public int next(long limit) {
        int node = queue.pop(limit);
        while (node != NONE && costs[node] + details[2 * node] != queue.poppedKey()) {
            node = queue.pop(limit);
        }
        return node;
    }
}
