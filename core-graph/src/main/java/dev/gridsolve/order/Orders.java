package dev.gridsolve.order;

import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import java.util.List;

/** Solves visiting orders. Equal problems give equal results, unless a time limit cuts the work short. */
public final class Orders {
    private Orders() {}

    /** Solves with {@link OrderMethod#AUTO}. */
    public static OrderResult solve(OrderProblem problem, Budget budget) {
        return solve(problem, OrderMethod.AUTO, budget);
    }

    public static OrderResult solve(OrderProblem problem, OrderMethod method, Budget budget) {
        Reachability reachability = new Reachability(problem);
        List<Integer> conflict = reachability.conflict();
        if (!conflict.isEmpty()) {
            return new OrderResult.Impossible(conflict);
        }
        Incumbent best = new Incumbent(problem);
        best.offer(nearestFirst(problem, reachability));
        if (method == OrderMethod.LOCAL_SEARCH) {
            return best.result(budget.stop());
        }
        if (!HeldKarp.fits(problem, budget)) {
            return best.result(Stop.MEMORY);
        }
        HeldKarp.solve(problem, best, budget);
        return best.result(budget.stop());
    }

    private static int[] nearestFirst(OrderProblem problem, Reachability reachability) {
        int[] tour = new int[problem.targets() + 1];
        boolean[] visited = new boolean[tour.length];
        for (int i = 1; i < tour.length; i++) {
            long least = Long.MAX_VALUE;
            for (int node = 1; node < problem.size(); node++) {
                long key = problem.costs[tour[i - 1]][node] - ((long) reachability.followers(node) << Integer.SIZE);
                if (!visited[problem.groupOf[node]] && key < least) {
                    least = key;
                    tour[i] = node;
                }
            }
            visited[problem.groupOf[tour[i]]] = true;
        }
        return tour;
    }
}
