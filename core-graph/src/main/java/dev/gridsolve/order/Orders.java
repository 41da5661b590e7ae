package dev.gridsolve.order;

import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import java.util.List;

/** Solves visiting orders. Equal problems give equal results, unless a limit on time or memory cuts the work short. */
public final class Orders {
    /** Up to about this much arithmetic, Held-Karp is done before a bounding method is under way. */
    private static final long SMALL_WORK = 300_000;

    private static final long SMALL_WEIGHTED_WORK = 3_000_000;
    private static final int KICKS_PER_TARGET = 100;

    /** With more nodes than this beyond one for each group, the linear program takes long to give its first bound. */
    private static final int MANY_ALTERNATIVES = 150;

    private static final long STATES_PER_GROUP = 12;

    private final OrderProblem problem;
    private final Budget budget;
    private final Incumbent best;

    private Orders(OrderProblem problem, Budget budget) {
        this.problem = problem;
        this.budget = budget;
        best = new Incumbent(problem);
    }

    /** Solves with {@link OrderMethod#AUTO}. */
    public static OrderResult solve(OrderProblem problem, Budget budget) {
        return solve(problem, OrderMethod.AUTO, budget);
    }

    /** Works until there is a proof, the budget runs out or the method has nothing left to try. */
    public static OrderResult solve(OrderProblem problem, OrderMethod method, Budget budget) {
        return new Orders(problem, budget).solve(method);
    }

    private OrderResult solve(OrderMethod method) {
        int[] first = Greedy.tour(problem, new int[problem.size()]);
        if (!best.offer(first)) {
            Reachability reachability = new Reachability(problem, budget);
            List<Integer> conflict = reachability.conflict();
            if (!conflict.isEmpty()) {
                return new OrderResult.Impossible(conflict);
            }
            first = Greedy.tour(problem, reachability.followers());
            best.offer(first);
        }
        if (problem.targets() == 0) {
            best.close();
            return best.result(Stop.GAVE_UP);
        }
        Stop stop;
        try {
            stop = run(method, first);
        } catch (OutOfMemoryError tablesFilledTheHeap) {
            stop = Stop.MEMORY;
        }
        return best.result(budget.exhausted() ? budget.stop() : stop);
    }

    /** Returns why the method ended, if not with a proof and not for want of budget. */
    private Stop run(OrderMethod method, int[] first) {
        best.raiseBound(QuickBound.of(problem));
        boolean small = HeldKarp.work(problem) <= (problem.isWeighted() ? SMALL_WEIGHTED_WORK : SMALL_WORK);
        if (small && (method == OrderMethod.AUTO || method == OrderMethod.HELD_KARP)) {
            return HeldKarp.solve(problem, best, budget);
        }
        TourSearch localSearch = new TourSearch(problem, first, best, budget);
        Stop stop = switch (method) {
            case AUTO, BRANCH_AND_BOUND -> bound(localSearch);
            case HELD_KARP -> {
                localSearch.kick(problem.targets());
                yield HeldKarp.solve(problem, best, budget);
            }
            case LOCAL_SEARCH -> Stop.GAVE_UP;
        };
        // A method that ended short of a proof leaves the rest of the budget to local search.
        localSearch.kick((long) KICKS_PER_TARGET * problem.targets());
        return stop;
    }

    private Stop bound(TourSearch localSearch) {
        if (!problem.isWeighted()) {
            if (problem.size() - problem.targets() > MANY_ALTERNATIVES) {
                boundByGroups();
            }
            return BranchAndCut.solve(problem, best, localSearch, budget);
        }
        localSearch.kick(problem.targets());
        if (!best.hasTour()) {
            // Weights make no order more or less possible, and the unweighted search is far the stronger.
            Orders unweighted = new Orders(problem.withWeights(new int[problem.size()]), budget);
            OrderResult result = unweighted.solve(OrderMethod.AUTO);
            best.raiseBound(result.lowerBound());
            if (!unweighted.best.hasTour()) {
                return result instanceof OrderResult.Unknown unknown ? unknown.stop() : Stop.GAVE_UP;
            }
            best.offer(unweighted.best.tour());
            localSearch.improve(best.tour());
        }
        return new LatencyProof(problem, best, localSearch, budget).solve();
    }

    /** An early bound from the far smaller problem in which a route may leave a group by any node. */
    private void boundByGroups() {
        Budget share = budget.share(STATES_PER_GROUP * problem.targets());
        best.raiseBound(solve(OrderProblem.closed(problem.groupCosts()), share).lowerBound());
    }
}
