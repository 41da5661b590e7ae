package dev.gridsolve.order;

import dev.gridsolve.search.Stop;
import java.util.ArrayList;
import java.util.List;

/** The best tour and the best lower bound so far, which all methods that work on one problem share. */
final class Incumbent {
    /** The cost of no tour, and the bound that proves there is none. */
    static final long NONE = Long.MAX_VALUE;

    private final OrderProblem problem;
    private int[] tour = {};
    private long cost = NONE;
    private long bound;

    Incumbent(OrderProblem problem) {
        this.problem = problem;
    }

    /** Keeps a copy of a tour that begins with node 0, if it is allowed and the cheapest yet. */
    boolean offer(int[] candidate) {
        long candidateCost = problem.tourCost(candidate);
        if (candidateCost >= cost) {
            return false;
        }
        tour = candidate.clone();
        cost = candidateCost;
        return true;
    }

    /** Records a proof that no tour is cheaper than both this and the best tour. */
    void raiseBound(long proven) {
        bound = Math.max(bound, Math.min(proven, cost));
    }

    /** Records a proof that no tour is cheaper than the best one, or that there is none at all. */
    void close() {
        bound = cost;
    }

    boolean isClosed() {
        return bound >= cost;
    }

    boolean hasTour() {
        return cost != NONE;
    }

    int[] tour() {
        return tour.clone();
    }

    long cost() {
        return cost;
    }

    long bound() {
        return bound;
    }

    OrderResult result(Stop stop) {
        if (!hasTour()) {
            return isClosed() ? new OrderResult.Impossible(List.of()) : new OrderResult.Unknown(bound, stop);
        }
        List<Integer> order = new ArrayList<>();
        for (int i = 1; i < tour.length; i++) {
            order.add(tour[i]);
        }
        return isClosed() ? new OrderResult.Optimal(order, cost) : new OrderResult.Feasible(order, cost, bound, stop);
    }
}
