package dev.gridsolve.search;

import dev.gridsolve.collect.Capacity;
import java.util.Arrays;

/**
 * The edges out of a few nodes, gathered before any is followed. A large search waits on memory, one table probe after
 * another; the probes of a batch wait together.
 */
final class EdgeBatch implements PackedSpace.Edges {
    /** Enough to keep the memory busy, and few enough to stay in the nearest cache. */
    static final int FULL = 256;

    long[] targets = new long[16];
    long[] costs = new long[16];
    int[] sources = new int[16];
    int[] nodes = new int[16];
    int size;

    private final PackedSpace space;
    private final SearchTree tree;
    private int source;
    private long cameFrom;

    EdgeBatch(PackedSpace space, SearchTree tree) {
        this.space = space;
        this.tree = tree;
    }

    /** Adds a node's edges, but for those back to its parent, which cannot be on a cheapest path. */
    void expand(int node) {
        // Growing ahead keeps the call out of the space's own loop, which HotSpot then compiles far tighter.
        if (2 * size > targets.length) {
            grow();
        }
        source = node;
        cameFrom = tree.state(Math.max(tree.parent(node), 0));
        space.expand(tree.state(node), this);
    }

    @Override
    public void add(long next, long cost, int move) {
        if (size == targets.length) {
            grow();
        }
        SearchRun.requireCost(cost);
        if (next != cameFrom) {
            targets[size] = next;
            costs[size] = cost;
            sources[size++] = source;
        }
    }

    private void grow() {
        targets = Arrays.copyOf(targets, Capacity.doubled(targets.length));
        costs = Arrays.copyOf(costs, targets.length);
        nodes = new int[targets.length];
        sources = Arrays.copyOf(sources, targets.length);
    }
}
