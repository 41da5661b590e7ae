package dev.gridsolve.search;

import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * A best-first search in progress, a step at a time. A state that is reached more cheaply is opened again, so the
 * estimate need not be consistent. Ties go to the state nearest the goal.
 */
final class Frontier implements PackedSpace.Edges {
    final SearchTree tree = new SearchTree();

    private final PackedSpace space;
    private final boolean guided;
    private final IntConsumer onImprovement;
    private final MinHeap open = new MinHeap();
    private long[] costs = new long[32];
    private long[] estimates = new long[32];
    private int current = SearchTree.NO_PARENT;
    private long currentCost;

    /**
     * @param guided whether to use the space's estimate
     * @param onImprovement told each node that gets a first or a cheaper cost
     */
    Frontier(PackedSpace space, boolean guided, IntConsumer onImprovement) {
        this.space = space;
        this.guided = guided;
        this.onImprovement = onImprovement;
    }

    void openStart() {
        add(space.start(), 0);
    }

    /** The lowest cost plus estimate among the open states; {@link PackedSpace#HOPELESS} if there are none. */
    long bound() {
        for (; !open.isEmpty(); open.pop()) {
            int node = (int) open.minValue();
            if (open.minKey() == costs[node] + estimates[node]) {
                return open.minKey();
            }
        }
        return PackedSpace.HOPELESS;
    }

    /** The node that {@link #bound()} has just brought to the front. */
    int best() {
        return (int) open.minValue();
    }

    void expandBest() {
        current = (int) open.pop();
        currentCost = costs[current];
        space.expand(tree.state(current), this);
    }

    long cost(int node) {
        return costs[node];
    }

    long bytes() {
        return tree.bytes() + open.bytes() + 2L * Long.BYTES * costs.length;
    }

    @Override
    public void add(long next, long edgeCost, int move) {
        long cost = SearchRun.extend(currentCost, edgeCost);
        int fresh = tree.size();
        int node = tree.reach(next, current);
        if (node == fresh) {
            estimate(node, next);
        } else if (cost < costs[node]) {
            tree.reparent(node, current);
        } else {
            return;
        }
        costs[node] = cost;
        long estimate = estimates[node];
        if (estimate != PackedSpace.HOPELESS) {
            open.push(Math.addExact(cost, estimate), (Math.min(estimate, Integer.MAX_VALUE) << 32) | node);
            onImprovement.accept(node);
        }
    }

    private void estimate(int node, long state) {
        if (node == costs.length) {
            costs = Arrays.copyOf(costs, Capacity.doubled(node));
            estimates = Arrays.copyOf(estimates, costs.length);
        }
        estimates[node] = guided ? Math.max(0, space.estimate(state)) : 0;
    }
}
