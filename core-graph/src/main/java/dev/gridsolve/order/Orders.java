package dev.gridsolve.order;

import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.order.cut.BranchAndCut;
import dev.gridsolve.order.dp.HeldKarp;
import dev.gridsolve.order.dp.LatencyProof;
import dev.gridsolve.order.local.IteratedLocalSearch;
import dev.gridsolve.order.local.NearestNeighbour;
import dev.gridsolve.order.model.Instance;
import dev.gridsolve.order.model.ReductionBound;
import dev.gridsolve.order.model.TransitiveClosure;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import java.util.Arrays;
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

    private final Instance problem;
    private final Budget budget;
    private final Incumbent<int[]> best = new Incumbent<>();

    private Orders(Instance problem, Budget budget) {
        this.problem = problem;
        this.budget = budget;
    }

    /** Solves with {@link OrderMethod#AUTO}. */
    public static OrderResult solve(OrderProblem problem, Budget budget) {
        return solve(problem, OrderMethod.AUTO, budget);
    }

    /** Works until there is a proof, the budget runs out or the method has nothing left to try. */
    public static OrderResult solve(OrderProblem problem, OrderMethod method, Budget budget) {
        return new Orders(problem.instance, budget).solve(method);
    }

    private OrderResult solve(OrderMethod method) {
        int[] first = NearestNeighbour.tour(problem, new int[problem.size()]);
        if (!offer(first)) {
            TransitiveClosure closure = new TransitiveClosure(problem, budget);
            List<Integer> conflict = closure.conflict();
            if (!conflict.isEmpty()) {
                return new OrderResult.Impossible(conflict);
            }
            first = NearestNeighbour.tour(problem, closure.followers());
            offer(first);
        }
        if (problem.targets() == 0) {
            best.close();
            return result(Stop.GAVE_UP);
        }
        Stop stop;
        try {
            stop = run(method, first);
        } catch (OutOfMemoryError tablesFilledTheHeap) {
            stop = Stop.MEMORY;
        }
        return result(budget.exhausted() ? budget.stop() : stop);
    }

    /** Returns why the method ended, if not with a proof and not for want of budget. */
    private Stop run(OrderMethod method, int[] first) {
        best.raiseBound(ReductionBound.of(problem));
        boolean small = HeldKarp.work(problem) <= (problem.isWeighted() ? SMALL_WEIGHTED_WORK : SMALL_WORK);
        if (small && (method == OrderMethod.AUTO || method == OrderMethod.HELD_KARP)) {
            return HeldKarp.solve(problem, best, budget);
        }
        IteratedLocalSearch localSearch = new IteratedLocalSearch(problem, first, best, budget);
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

    private Stop bound(IteratedLocalSearch localSearch) {
        if (!problem.isWeighted()) {
            if (problem.size() - problem.targets() > MANY_ALTERNATIVES) {
                boundByGroups();
            }
            return BranchAndCut.solve(problem, best, localSearch, budget);
        }
        localSearch.kick(problem.targets());
        if (best.solution().isEmpty()) {
            // Weights make no order more or less possible, and the unweighted search is far the stronger.
            Orders unweighted =
                    new Orders(new Instance(problem.costs, problem.groupOf, new int[problem.size()]), budget);
            OrderResult result = unweighted.solve(OrderMethod.AUTO);
            best.raiseBound(result.lowerBound());
            if (unweighted.best.solution().isEmpty()) {
                return result instanceof OrderResult.Unknown unknown ? unknown.stop() : Stop.GAVE_UP;
            }
            offer(unweighted.best.solution().orElseThrow());
            localSearch.improve(best.solution().orElseThrow());
        }
        return LatencyProof.solve(problem, best, localSearch, budget);
    }

    /** An early bound from the far smaller problem in which a route may leave a group by any node. */
    private void boundByGroups() {
        Budget share = budget.share(STATES_PER_GROUP * problem.targets());
        best.raiseBound(solve(OrderProblem.closed(problem.groupCosts()), share).lowerBound());
    }

    private boolean offer(int[] tour) {
        return best.offer(tour, problem.tourCost(tour));
    }

    private OrderResult result(Stop stop) {
        if (best.solution().isEmpty()) {
            return best.isClosed()
                    ? new OrderResult.Impossible(List.of())
                    : new OrderResult.Unknown(best.bound(), stop);
        }
        List<Integer> order =
                Arrays.stream(best.solution().get()).skip(1).boxed().toList();
        return best.isClosed()
                ? new OrderResult.Optimal(order, best.cost())
                : new OrderResult.Feasible(order, best.cost(), best.bound(), stop);
    }
}
