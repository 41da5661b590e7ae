package dev.gridsolve.order.cut;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the fractional quantity to split the search on, by trying the few with the best pseudocosts (Achterberg, Koch
 * and Martin 2005).
 *
 * <p>Where costs are nearly symmetric, forbidding one arc achieves little, as the walk just turns round. So steps in
 * both directions and departures from sets are candidates too.
 */
final class StrongBranching {
    private static final int TRIALS = 12;
    private static final int PIVOTS_PER_TRIAL = 25;
    private static final int LOOKAHEAD = 4;
    private static final double WHOLE = 1e-5;
    private static final double LEAST_GAIN = 1e-3;

    /** One side has the quantity at {@code floor} or less, and the other above; each with an estimate of its cost. */
    record Split(Quantity quantity, long floor, double costBelow, double costAbove) {}

    private record Candidate(Quantity quantity, double value, double promise) {}

    private final LinearRelaxation relaxation;

    /** What each quantity scored when it was last tried, for a value halfway between whole numbers. */
    private final Map<Quantity, Double> scores = new HashMap<>();

    private double meanScore = 1;

    StrongBranching(LinearRelaxation relaxation) {
        this.relaxation = relaxation;
    }

    /** The best split of the present solution, or null if it is whole. */
    @Nullable
    Split choose(long wanted) {
        List<Candidate> candidates = candidates(relaxation.flows());
        candidates.sort(Comparator.comparingDouble(candidate -> -candidate.promise));
        double objective = relaxation.objective();
        Split best = null;
        double bestScore = 0;
        int failures = 0;
        for (Candidate candidate : candidates.subList(0, Math.min(TRIALS, candidates.size()))) {
            long floor = (long) Math.floor(candidate.value);
            double[] costs = relaxation.probe(candidate.quantity, floor, wanted, PIVOTS_PER_TRIAL);
            double score =
                    Math.sqrt(Math.max(costs[0] - objective, LEAST_GAIN) * Math.max(costs[1] - objective, LEAST_GAIN));
            double perUnit = score / balance(candidate.value);
            scores.put(candidate.quantity, (scores.getOrDefault(candidate.quantity, perUnit) + perUnit) / 2);
            meanScore += (perUnit - meanScore) / 32;
            if (best == null || score > bestScore) {
                bestScore = score;
                best = new Split(candidate.quantity, floor, costs[0], costs[1]);
                failures = 0;
            }
            if (Math.min(costs[0], costs[1]) > (double) wanted || failures++ == LOOKAHEAD) {
                break;
            }
        }
        return best;
    }

    private List<Candidate> candidates(double[] flows) {
        List<Candidate> candidates = new ArrayList<>();
        for (Constraint constraint : relaxation.constraints()) {
            if (constraint.quantity instanceof Quantity.Departures) {
                consider(constraint.quantity, relaxation.value(constraint), candidates);
            }
        }
        ArcSet network = relaxation.network();
        for (int arc = 0; arc < flows.length; arc++) {
            if (isFractional(flows[arc])) {
                int tail = network.tails[arc];
                int head = network.heads[arc];
                int back = network.find(head, tail);
                double both = flows[arc] + (back < 0 ? 0 : flows[back]);
                if (back < 0 || !isFractional(both)) {
                    consider(new Quantity.Steps(tail, head, false), flows[arc], candidates);

                } else if (tail < head || !isFractional(flows[back])) {
                    consider(new Quantity.Steps(Math.min(tail, head), Math.max(tail, head), true), both, candidates);
                }
            }
        }
        return candidates;
    }

    private void consider(Quantity quantity, double value, List<Candidate> candidates) {
        if (isFractional(value)) {
            candidates.add(new Candidate(quantity, value, scores.getOrDefault(quantity, meanScore) * balance(value)));
        }
    }

    /** From 0 at a whole number to 1 halfway between two. */
    private static double balance(double value) {
        double fraction = value - Math.floor(value);
        return 2 * Math.sqrt(fraction * (1 - fraction));
    }

    private static boolean isFractional(double value) {
        return Math.abs(value - Math.rint(value)) > WHOLE;
    }
}
