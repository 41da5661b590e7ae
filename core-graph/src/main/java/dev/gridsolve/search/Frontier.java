package dev.gridsolve.search;

import dev.gridsolve.collect.Capacity;
import dev.gridsolve.collect.IntList;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * A best-first search in progress, a step at a time. A state that is reached more cheaply is opened again, so the
 * estimate need not be consistent. Ties go to the state nearest the goal.
 */
final class Frontier {
    final SearchTree tree = new SearchTree();

    private final PackedSpace space;
    private final boolean guided;
    private final IntConsumer onImprovement;
    private final OpenList open = new OpenList();
    private final EdgeBatch batch;
    /** Improved nodes whose key is that of the nodes just expanded. */
    private final IntList next = new IntList();

    private long expandedKey;
    private long[] costs = new long[32];
    private long[] estimates = new long[32];

    /**
     * @param guided whether to use the space's estimate
     * @param onImprovement told each node that gets a first or a cheaper cost
     */
    Frontier(PackedSpace space, boolean guided, IntConsumer onImprovement) {
        this.space = space;
        this.batch = new EdgeBatch(space, tree);
        this.guided = guided;
        this.onImprovement = onImprovement;
    }

    void openStart() {
        tree.reach(space.start(), SearchTree.NO_PARENT);
        admitFrom(0);
        costs[0] = 0;
        open(0);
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

    /** Closes that node. Its edges wait for {@link #followEdges()}. */
    void expandBest() {
        expandedKey = open.firstKey();
        batch.expand((int) open.pop());
    }

    int edgesWaiting() {
        return batch.size;
    }

    void followEdges() {
        int fresh = tree.size();
        tree.reachAll(batch);
        admitFrom(fresh);
        // An edge that is no better must cost no branch, since the processor cannot guess which those are.
        int better = 0;
        for (int i = 0; i < batch.size; i++) {
            int node = batch.nodes[i];
            long cost = Math.addExact(costs[batch.sources[i]], batch.costs[i]);
            long gain = cost - costs[node];
            costs[node] += gain & gain >> (Long.SIZE - 1);
            batch.nodes[better] = node;
            batch.sources[better] = batch.sources[i];
            batch.costs[better] = cost;
            better += (int) (gain >>> (Long.SIZE - 1));
        }
        for (int i = 0; i < better; i++) {
            int node = batch.nodes[i];
            if (batch.costs[i] == costs[node]) {
                tree.reparent(node, batch.sources[i]);
                if (costs[node] + estimate(node) == expandedKey) {
                    next.add(node);
                } else {
                    open(node);
                }
            }
        }
        // The open list is quickest if entries for later come in order, and those for now with the best last.
        while (!next.isEmpty()) {
            open(next.removeLast());
        }
        batch.size = 0;
    }

    long cost(int node) {
        return costs[node];
    }

    long bytes() {
        return tree.bytes() + open.bytes() + Long.BYTES * ((long) costs.length + estimates.length);
    }

    private void open(int node) {
        long estimate = estimate(node);
        if (estimate != PackedSpace.HOPELESS) {
            open.push(Math.addExact(costs[node], estimate), (Math.min(estimate, Integer.MAX_VALUE) << 32) | node);
            onImprovement.accept(node);
        }
    }

    private long estimate(int node) {
        return guided ? estimates[node] : 0;
    }

    private void admitFrom(int first) {
        while (tree.size() > costs.length) {
            costs = Arrays.copyOf(costs, Capacity.doubled(costs.length));
            estimates = guided ? Arrays.copyOf(estimates, costs.length) : estimates;
        }
        for (int node = first; node < tree.size(); node++) {
            costs[node] = Long.MAX_VALUE;
            if (guided) {
                estimates[node] = Math.max(0, space.estimate(tree.state(node)));
            }
        }
    }
}
