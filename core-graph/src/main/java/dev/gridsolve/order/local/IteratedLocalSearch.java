package dev.gridsolve.order.local;

import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.order.model.Instance;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import java.util.Arrays;

/**
 * Iterated local search (Martin, Otto and Felten 1991): disturb the tour in one region, descend, and keep the result
 * unless it is much worse.
 */
public final class IteratedLocalSearch {
    /** The places of a kick are this many random steps apart, each to a near group. */
    private static final int STEPS_BETWEEN_CUTS = 6;

    /** The mean worsening that is accepted, as a share of what an arc costs above the quick bound. */
    private static final double TEMPERATURE = 0.6;

    /** Local search does one unit of work for this many that a bounding method does. */
    private static final int WORK_SHARE = 5;

    private static final int CUTS = 4;

    private final Incumbent<int[]> best;
    private final Budget budget;
    private final long quickBound;
    private final SplitMix random = new SplitMix(1);
    private final TourArray tour;
    private final TourArray accepted;
    private final Descent descent;
    private long acceptedCost = Long.MAX_VALUE;
    private long allowance;

    public IteratedLocalSearch(Instance problem, int[] first, Incumbent<int[]> best, Budget budget) {
        this.best = best;
        this.budget = budget;
        quickBound = best.bound();
        long rate = 1 + problem.totalWeight;
        long penalty = Math.min((problem.longestTour() + 1) * rate, Long.MAX_VALUE / 8 / rate / problem.size());
        tour = new TourArray(problem, penalty);
        accepted = new TourArray(problem, penalty);
        descent = problem.isWeighted() ? new LatencyDescent(problem, tour) : new LengthDescent(problem, tour);
        improve(first);
    }

    /** Descends from a tour that was found elsewhere, and goes on from it if it is no worse than the present one. */
    public void improve(int[] order) {
        tour.set(order);
        for (int position = 0; position < tour.length; position += 2) {
            descent.touch(position);
        }
        descend(0);
    }

    public void kick(long times) {
        for (long i = 0; i < times && canKick(); i++) {
            kickOnce();
        }
    }

    /** Takes its share of the effort, after another method has done this much more work. */
    public void keepUpWith(long otherWork) {
        allowance += otherWork / WORK_SHARE;
        while (descent.work() < allowance && canKick()) {
            kickOnce();
        }
    }

    private boolean canKick() {
        return tour.length >= CUTS && !best.isClosed() && budget.spend();
    }

    /** The double bridge: three stretches change places in a way that no single move of the descent undoes. */
    private void kickOnce() {
        tour.copyFrom(accepted);
        int[] cuts = nearbyPositions();
        for (int cut : cuts) {
            descent.touch(cut);
        }
        int firstLength = cuts[1] - cuts[0];
        tour.swap(cuts[0], cuts[1], cuts[3]);
        tour.swap(cuts[0], cuts[2] - firstLength, cuts[3] - firstLength);
        double excessPerArc = best.solution().isPresent() ? (double) (best.cost() - quickBound) / tour.length : 0;
        descend((long) (2 * random.nextDouble() * TEMPERATURE * excessPerArc));
    }

    /** Different positions, in order, that are near each other on the map though perhaps not along the tour. */
    private int[] nearbyPositions() {
        int[] positions = new int[CUTS];
        int position = random.nextInt(tour.length);
        for (int found = 0; found < CUTS; found++) {
            for (int step = 0; step < STEPS_BETWEEN_CUTS; step++) {
                int[] nearest = descent.nearestTo(position);
                position = nearest.length == 0 ? 0 : tour.positionOf(nearest[random.nextInt(nearest.length)]);
            }
            while (Arrays.binarySearch(positions, 0, found, position) >= 0) {
                position = (position + 1) % tour.length;
            }
            positions[found] = position;
            Arrays.sort(positions, 0, found + 1);
        }
        return positions;
    }

    private void descend(long tolerance) {
        long cost = descent.run(budget);
        if (cost - tolerance <= acceptedCost) {
            accepted.copyFrom(tour);
            acceptedCost = cost;
        }
        if (cost < best.cost()) {
            int[] nodes = tour.toArray();
            best.offer(nodes, descent.problem.tourCost(nodes));
        }
    }
}
