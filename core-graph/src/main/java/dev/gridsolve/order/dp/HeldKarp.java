package dev.gridsolve.order.dp;

import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.order.model.Instance;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;

/** Dynamic programming over the sets of groups that are still to be visited (Held and Karp 1962). */
public final class HeldKarp {
    private static final int MAX_STATES = 1 << 30;
    private static final long UNREACHABLE = Long.MAX_VALUE / 4;

    private final Instance problem;
    private final int size;

    /** A set has bit {@code group - 1} for each of its groups. */
    private final int allTargets;

    /** At {@code remaining * size + node}: the least cost of visiting the remaining groups from the node. */
    private final long[] toFinish;

    private HeldKarp(Instance problem) {
        this.problem = problem;
        this.size = problem.size();
        this.allTargets = (1 << problem.targets()) - 1;
        this.toFinish = new long[(int) states(problem)];
    }

    /** About how much arithmetic the table takes. */
    public static long work(Instance problem) {
        return states(problem) * problem.size();
    }

    /** Closes the incumbent unless the budget runs out, or returns {@link Stop#MEMORY}. */
    public static Stop solve(Instance problem, Incumbent<int[]> best, Budget budget) {
        // Twice the table, as no collector can give the whole heap to one array.
        if (states(problem) > MAX_STATES || !budget.fits(2 * Long.BYTES * states(problem))) {
            return Stop.MEMORY;
        }
        HeldKarp table = new HeldKarp(problem);
        if (table.fill(budget)) {
            table.offerTour(best);
            best.close();
        }
        return budget.stop();
    }

    private static long states(Instance problem) {
        return (long) problem.size() << Math.min(problem.targets(), Integer.SIZE);
    }

    private boolean fill(Budget budget) {
        for (int node = 0; node < size; node++) {
            toFinish[node] = step(problem.costs[node][0], 1, 0);
        }
        int[] choices = new int[size];
        long[] afterChoice = new long[size];
        for (int remaining = 1; remaining <= allTargets; remaining++) {
            if (!budget.spend()) {
                return false;
            }
            int count = 0;
            for (int rest = remaining; rest != 0; rest &= rest - 1) {
                int row = (remaining ^ Integer.lowestOneBit(rest)) * size;
                for (int next : problem.members[Integer.numberOfTrailingZeros(rest) + 1]) {
                    choices[count] = next;
                    afterChoice[count++] = toFinish[row + next];
                }
            }
            fillRow(remaining, choices, afterChoice, count);
        }
        return true;
    }

    /** Only the start and the nodes of visited groups can be where the route has got to. */
    private void fillRow(int remaining, int[] choices, long[] afterChoice, int count) {
        long rate = problem.isWeighted() ? problem.rate(remaining) : 1;
        for (int visited = ((allTargets ^ remaining) << 1) | 1; visited != 0; visited &= visited - 1) {
            for (int node : problem.members[Integer.numberOfTrailingZeros(visited)]) {
                int[] costs = problem.costs[node];
                long least = UNREACHABLE;
                for (int i = 0; i < count; i++) {
                    least = Math.min(least, step(costs[choices[i]], rate, afterChoice[i]));
                }
                toFinish[remaining * size + node] = least;
            }
        }
    }

    private void offerTour(Incumbent<int[]> best) {
        int remaining = allTargets;
        if (toFinish[remaining * size] >= UNREACHABLE) {
            return;
        }
        int[] tour = new int[problem.targets() + 1];
        for (int i = 1; i < tour.length; i++) {
            tour[i] = bestNext(tour[i - 1], remaining);
            remaining ^= 1 << (problem.groupOf[tour[i]] - 1);
        }
        best.offer(tour, toFinish[allTargets * size]);
    }

    private int bestNext(int node, int remaining) {
        long rate = problem.rate(remaining);
        for (int next = 1; ; next++) {
            int bit = 1 << (problem.groupOf[next] - 1);
            long after = toFinish[(remaining ^ bit) * size + next];
            if ((remaining & bit) != 0
                    && step(problem.costs[node][next], rate, after) == toFinish[remaining * size + node]) {
                return next;
            }
        }
    }

    private static long step(long length, long rate, long after) {
        return length == Instance.FORBIDDEN ? UNREACHABLE : length * rate + after;
    }
}
