package dev.gridsolve.search;

import dev.gridsolve.collect.Capacity;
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
    private final OpenList open = new OpenList();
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
        for (; open.advance(); open.pop()) {
            int node = (int) open.firstValue();
            if (open.firstKey() == costs[node] + estimate(node)) {
                return open.firstKey();
            }
        }
        return PackedSpace.HOPELESS;
    }

    /** The node that {@link #bound()} has just brought to the front. */
    int best() {
        return (int) open.firstValue();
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
        return tree.bytes() + open.bytes() + Long.BYTES * ((long) costs.length + estimates.length);
    }

    @Override
    public void add(long next, long edgeCost, int move) {
        long cost = SearchRun.extend(currentCost, edgeCost);
        int fresh = tree.size();
        int node = tree.reach(next, current);
        if (node == fresh) {
            admit(node, next);
        } else if (cost < costs[node]) {
            tree.reparent(node, current);
        } else {
            return;
        }
        costs[node] = cost;
        long estimate = estimate(node);
        if (estimate != PackedSpace.HOPELESS) {
            open.push(Math.addExact(cost, estimate), (Math.min(estimate, Integer.MAX_VALUE) << 32) | node);
            onImprovement.accept(node);
        }
    }

    private long estimate(int node) {
        return guided ? estimates[node] : 0;
    }

    private void admit(int node, long state) {
        if (node == costs.length) {
            costs = Arrays.copyOf(costs, Capacity.doubled(node));
            estimates = guided ? Arrays.copyOf(estimates, costs.length) : estimates;
        }
        if (guided) {
            estimates[node] = Math.max(0, space.estimate(state));
        }
    }
}
