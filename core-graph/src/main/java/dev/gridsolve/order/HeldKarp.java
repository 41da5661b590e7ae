package dev.gridsolve.order;

import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import java.util.Arrays;

/** Dynamic programming over the sets of groups that are still to be visited. */
final class HeldKarp {
    private static final int MAX_STATES = 1 << 30;
    private static final long UNREACHABLE = Long.MAX_VALUE / 4;

    private final OrderProblem problem;
    private final int size;

    /** At {@code remaining * size + node}: the least cost of visiting the remaining groups from the node. */
    private final long[] toFinish;

    private HeldKarp(OrderProblem problem) {
        this.problem = problem;
        this.size = problem.size();
        this.toFinish = new long[(int) states(problem)];
    }

    /** About how much arithmetic the table takes. */
    static long work(OrderProblem problem) {
        return states(problem) * problem.size();
    }

    /** Closes the incumbent unless the budget runs out, or returns {@link Stop#MEMORY}. */
    static Stop solve(OrderProblem problem, Incumbent best, Budget budget) {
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

    private static long states(OrderProblem problem) {
        return (long) problem.size() << Math.min(problem.targets(), Integer.SIZE);
    }

    private boolean fill(Budget budget) {
        long[][] costsInto = new long[size][size];
        for (int from = 0; from < size; from++) {
            for (int to = 0; to < size; to++) {
                costsInto[to][from] = problem.costs[from][to];
            }
            toFinish[from] = step(costsInto[0][from], 1, 0);
        }
        for (int remaining = 1; remaining < 1 << problem.targets(); remaining++) {
            if (!budget.spend()) {
                return false;
            }
            int row = remaining * size;
            long rate = problem.rate(remaining);
            Arrays.fill(toFinish, row, row + size, UNREACHABLE);
            for (int rest = remaining; rest != 0; rest &= rest - 1) {
                int bit = Integer.numberOfTrailingZeros(rest);
                for (int next : problem.members[bit + 1]) {
                    long after = toFinish[(remaining ^ (1 << bit)) * size + next];
                    long[] costs = costsInto[next];
                    for (int node = 0; node < size; node++) {
                        toFinish[row + node] = Math.min(toFinish[row + node], step(costs[node], rate, after));
                    }
                }
            }
        }
        return true;
    }

    private void offerTour(Incumbent best) {
        int remaining = (1 << problem.targets()) - 1;
        if (toFinish[remaining * size] >= UNREACHABLE) {
            return;
        }
        int[] tour = new int[problem.targets() + 1];
        for (int i = 1; i < tour.length; i++) {
            tour[i] = bestNext(tour[i - 1], remaining);
            remaining ^= 1 << (problem.groupOf[tour[i]] - 1);
        }
        best.offer(tour);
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
        return length == OrderProblem.FORBIDDEN ? UNREACHABLE : length * rate + after;
    }
}
