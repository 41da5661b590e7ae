package dev.gridsolve.order.model;

import java.util.Arrays;
import java.util.Comparator;

/** A lower bound that takes only a look at each arc: the reduction of Little, Murty, Sweeney and Karel (1963). */
public final class ReductionBound {
    private ReductionBound() {}

    public static long of(Instance problem) {
        long[] entry = new long[problem.members.length];
        Arrays.fill(entry, Instance.FORBIDDEN);
        for (int from = 0; from < problem.size(); from++) {
            for (int to = 0; to < problem.size(); to++) {
                if (problem.allows(from, to)) {
                    entry[problem.groupOf[to]] = Math.min(entry[problem.groupOf[to]], problem.costs[from][to]);
                }
            }
        }
        return length(problem, entry) + (problem.isWeighted() ? waiting(problem, entry) : 0);
    }

    /** The cheapest entry into each group, and then the least that leaving each costs on top. */
    private static long length(Instance problem, long[] entry) {
        long total = 0;
        for (int group = 0; group < entry.length; group++) {
            long exit = Instance.FORBIDDEN;
            for (int from : problem.members[group]) {
                for (int to = 0; to < problem.size(); to++) {
                    if (problem.allows(from, to)) {
                        exit = Math.min(exit, problem.costs[from][to] - entry[problem.groupOf[to]]);
                    }
                }
            }
            total += entry[group] + exit;
        }
        return total;
    }

    /** As jobs on one machine, each as long as its cheapest entry, which the rule of Smith (1956) orders best. */
    private static long waiting(Instance problem, long[] entry) {
        Integer[] groups = new Integer[problem.targets()];
        Arrays.setAll(groups, i -> i + 1);
        Comparator<Integer> weightlessLast = Comparator.comparing(group -> problem.groupWeight(group) == 0);
        Arrays.sort(
                groups,
                weightlessLast.thenComparing((one, other) -> Long.compare(
                        entry[one] * problem.groupWeight(other), entry[other] * problem.groupWeight(one))));
        long time = 0;
        long total = 0;
        for (int group : groups) {
            time += entry[group];
            total += problem.groupWeight(group) * time;
        }
        return total;
    }
}
