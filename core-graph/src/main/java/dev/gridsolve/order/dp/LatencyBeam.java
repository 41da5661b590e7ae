package dev.gridsolve.order.dp;

import dev.gridsolve.collect.StateTable;
import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.order.model.Instance;
import dev.gridsolve.search.Budget;
import java.util.Arrays;

/**
 * Held-Karp forwards, over only the partial tours whose bound is below the best tour. Each layer goes on from a limited
 * number of the most promising, so a run proves the least bound that it left out, and the optimum if it left out none.
 */
final class LatencyBeam {
    static final int MAX_TARGETS = Long.SIZE;

    /** Covers a state's key, slots, cost, bound and last step, in arrays that may be half empty. */
    private static final int BYTES_PER_STATE = 104;

    /** The partial tours of one length that end at one node, by the set of groups that they have yet to visit. */
    private static final class Bucket {
        final StateTable sets = new StateTable();
        long[] costs = new long[8];
        long[] bounds = new long[8];
        int[] previous = new int[8];

        void offer(long remaining, long cost, long bound, int from) {
            int known = sets.size();
            int index = sets.intern(remaining);
            if (index == costs.length) {
                costs = Arrays.copyOf(costs, 2 * index);
                bounds = Arrays.copyOf(bounds, 2 * index);
                previous = Arrays.copyOf(previous, 2 * index);
            }
            if (index == known || cost < costs[index]) {
                costs[index] = cost;
                bounds[index] = bound;
                previous[index] = from;
            }
        }
    }

    private final Instance problem;
    private final Loads loads;
    private final NgRouteBound table;
    private final Incumbent<int[]> best;
    private final Budget budget;
    private final Bucket[][] layers;
    private long leastLeftOut = Incumbent.INFINITE;

    LatencyBeam(Instance problem, Loads loads, NgRouteBound table, Incumbent<int[]> best, Budget budget) {
        this.problem = problem;
        this.loads = loads;
        this.table = table;
        this.best = best;
        this.budget = budget;
        layers = new Bucket[problem.members.length][];
    }

    /** Returns false if the budget or the memory ran out. */
    boolean run(int width) {
        layers[0] = emptyLayer();
        layers[0][0].offer(-1L >>> (Long.SIZE - problem.targets()), 0, 0, 0);
        long states = 0;
        for (int depth = 1; depth < layers.length; depth++) {
            long[] bounds = bounds(layers[depth - 1]);
            states += bounds.length;
            long nextStates = (long) Math.min(bounds.length, width) * (layers.length - depth);
            layers[depth] = emptyLayer();
            if (!budget.fits(BYTES_PER_STATE * (states + nextStates)) || !extend(depth, bounds, width)) {
                return false;
            }
        }
        for (int node = 1; node < problem.size(); node++) {
            if (layers[layers.length - 1][node].sets.size() > 0) {
                int[] tour = tourEndingAt(node);
                best.offer(tour, problem.tourCost(tour));
            }
        }
        best.raiseBound(leastLeftOut);
        return true;
    }

    private boolean extend(int depth, long[] bounds, int width) {
        long threshold = Incumbent.INFINITE;
        int ties = 0;
        if (bounds.length > width) {
            Arrays.sort(bounds);
            threshold = bounds[width];
            while (ties < width && bounds[width - 1 - ties] == threshold) {
                ties++;
            }
            leastLeftOut = Math.min(leastLeftOut, threshold);
        }
        for (int node = 0; node < problem.size(); node++) {
            Bucket bucket = layers[depth - 1][node];
            for (int i = 0; i < bucket.sets.size(); i++) {
                if (bucket.bounds[i] < threshold || (bucket.bounds[i] == threshold && ties-- > 0)) {
                    if (!budget.spend()) {
                        return false;
                    }
                    expand(node, bucket.sets.state(i), bucket.costs[i], layers[depth]);
                }
            }
        }
        return true;
    }

    private void expand(int node, long remaining, long cost, Bucket[] nextLayer) {
        long rate = problem.rate(remaining);
        long prizes = 0;
        int load = 0;
        for (long rest = remaining; rest != 0; rest &= rest - 1) {
            int group = Long.numberOfTrailingZeros(rest) + 1;
            prizes += table.prize(group);
            load += loads.of(group);
        }
        for (long rest = remaining; rest != 0; rest &= rest - 1) {
            int group = Long.numberOfTrailingZeros(rest) + 1;
            long after = remaining ^ Long.lowestOneBit(rest);
            for (int next : problem.members[group]) {
                if (problem.allows(node, next)) {
                    long nextCost = cost + rate * problem.costs[node][next];
                    long toFinish = table.toFinish(next, after, load - loads.of(group)) + prizes - table.prize(group);
                    long bound = nextCost + NgRouteBound.roundedUp(toFinish);
                    if (bound < best.cost()) {
                        nextLayer[next].offer(after, nextCost, bound, node);
                    }
                }
            }
        }
    }

    private int[] tourEndingAt(int last) {
        int[] tour = new int[layers.length];
        long remaining = 0;
        for (int depth = tour.length - 1, node = last; depth > 0; depth--) {
            Bucket bucket = layers[depth][node];
            tour[depth] = node;
            node = bucket.previous[bucket.sets.find(remaining)];
            remaining |= 1L << (problem.groupOf[tour[depth]] - 1);
        }
        return tour;
    }

    private Bucket[] emptyLayer() {
        Bucket[] layer = new Bucket[problem.size()];
        Arrays.setAll(layer, node -> new Bucket());
        return layer;
    }

    private static long[] bounds(Bucket[] layer) {
        return Arrays.stream(layer)
                .flatMapToLong(bucket -> Arrays.stream(bucket.bounds, 0, bucket.sets.size()))
                .toArray();
    }
}
