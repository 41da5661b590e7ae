package dev.gridsolve.order.dp;

import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.order.local.IteratedLocalSearch;
import dev.gridsolve.order.model.Instance;
import dev.gridsolve.search.Budget;

/** Tunes the prizes of a {@link NgRouteBound} by the volume algorithm (Barahona and Anbil 2000). */
final class VolumeAlgorithm {
    private static final double SMOOTHING = 0.2;
    private static final double GROWTH = 1.2;
    private static final double DECAY = 0.9;
    private static final double FIRST_PACE = 0.2;

    private final Incumbent<int[]> best;
    private final IteratedLocalSearch localSearch;
    private final Budget budget;

    /** Prizes stay below this, so that sums of them cannot overflow. */
    private final double largest;

    /** How fast each prize moves. A group that comes early, while length is dear, needs a larger one. */
    private final double[] scales;

    /** The prizes with the best bound so far. At first, what each group's wait costs in the best tour. */
    private double[] centre;

    VolumeAlgorithm(Instance problem, Incumbent<int[]> best, IteratedLocalSearch localSearch, Budget budget) {
        this.best = best;
        this.localSearch = localSearch;
        this.budget = budget;
        centre = new double[problem.members.length];
        largest = Math.min((double) best.cost(), 0x1p50 / problem.size());
        scales = new double[centre.length];
        int[] tour = best.solution().orElseThrow();
        long rate = 1 + problem.totalWeight;
        long time = 0;
        for (int i = 1; i < tour.length; i++) {
            int group = problem.groupOf[tour[i]];
            time += problem.costs[tour[i - 1]][tour[i]];
            centre[group] = Math.min((double) (problem.groupWeight(group) * time), largest);
            scales[group] = (double) rate;
            rate -= problem.groupWeight(group);
        }
    }

    /** Raises the incumbent's bound, and leaves the table filled for the best prizes unless the budget ran out. */
    void ascend(NgRouteBound table, int steps) {
        double[] direction = new double[centre.length];
        double[] trial = centre;
        double pace = FIRST_PACE;
        long centreBound = Long.MIN_VALUE;
        for (int step = 0; step < steps && table.fill(rounded(trial), budget); step++) {
            long bound = table.bound();
            best.raiseBound(bound);
            localSearch.keepUpWith(table.work());
            if (best.isClosed()) {
                return;
            }
            if (bound > centreBound) {
                centreBound = bound;
                centre = trial;
                pace = Math.min(pace * GROWTH, 2);
            } else {
                pace *= DECAY;
            }
            blend(direction, table.visits(), step == 0 ? 1 : SMOOTHING);
            trial = stepped(direction, pace * (double) (best.cost() - centreBound));
        }
        table.fill(rounded(centre), budget);
    }

    private static void blend(double[] direction, int[] visits, double share) {
        for (int group = 1; group < direction.length; group++) {
            direction[group] += share * (1 - visits[group] - direction[group]);
        }
    }

    private double[] stepped(double[] direction, double gain) {
        double squaredLength = 1e-9;
        for (int group = 1; group < direction.length; group++) {
            squaredLength += scales[group] * direction[group] * direction[group];
        }
        double[] prizes = new double[centre.length];
        for (int group = 1; group < prizes.length; group++) {
            double prize = centre[group] + gain * scales[group] * direction[group] / squaredLength;
            prizes[group] = Math.max(-largest, Math.min(prize, largest));
        }
        return prizes;
    }

    private static long[] rounded(double[] prizes) {
        long[] whole = new long[prizes.length];
        for (int group = 0; group < whole.length; group++) {
            whole[group] = Math.round(prizes[group] * NgRouteBound.UNIT);
        }
        return whole;
    }
}
