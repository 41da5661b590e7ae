package dev.gridsolve.order;

import dev.gridsolve.search.Budget;

/** Tunes the prizes of a {@link LatencyBound} by subgradient ascent, smoothed as in the volume algorithm. */
final class Prizes {
    private static final double SMOOTHING = 0.15;
    private static final double GROWTH = 1.2;
    private static final double DECAY = 0.9;
    private static final double FIRST_PACE = 0.2;

    private final Incumbent best;
    private final Budget budget;

    /** Prizes stay below this, so that sums of them cannot overflow. */
    private final double largest;

    private double[] centre;

    Prizes(OrderProblem problem, Incumbent best, Budget budget) {
        this.best = best;
        this.budget = budget;
        centre = new double[problem.members.length];
        largest = Math.min((double) best.cost(), 0x1p54 / problem.size());
    }

    /** Raises the incumbent's bound, and leaves the table filled for the best prizes unless the budget ran out. */
    void ascend(LatencyBound table, int steps) {
        double[] direction = new double[centre.length];
        double[] trial = centre;
        double pace = FIRST_PACE;
        long centreBound = Long.MIN_VALUE;
        for (int step = 0; step < steps && table.fill(rounded(trial), budget); step++) {
            long bound = table.bound();
            best.raiseBound(bound);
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
        for (double component : direction) {
            squaredLength += component * component;
        }
        double[] prizes = new double[centre.length];
        for (int group = 1; group < prizes.length; group++) {
            double prize = centre[group] + gain * direction[group] / squaredLength;
            prizes[group] = Math.max(-largest, Math.min(prize, largest));
        }
        return prizes;
    }

    private static long[] rounded(double[] prizes) {
        long[] whole = new long[prizes.length];
        for (int group = 0; group < whole.length; group++) {
            whole[group] = Math.round(prizes[group]);
        }
        return whole;
    }
}
