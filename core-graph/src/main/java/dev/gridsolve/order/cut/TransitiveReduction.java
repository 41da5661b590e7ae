package dev.gridsolve.order.cut;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.order.model.Instance;
import dev.gridsolve.search.Budget;
import java.util.Arrays;

/**
 * Recovers the sparse map behind a matrix of distances.
 *
 * <p>On a map, the way between two targets often leads past a third, and a target that is passed twice can be collected
 * either time. Those ties are what stalls a search over tours. They vanish if a walk may come through a target again:
 * an arc that is as long as a way through another target is then not needed at all.
 *
 * <p>Nothing is assumed about the costs. A group's <em>detour</em> is the least that going by way of it ever adds, and
 * may be negative. Every tour pays each detour once, so detours are taken off the arcs, which then obey the triangle
 * inequality. A walk becomes a tour that costs no more by skipping all but the last visit to each group. A group is not
 * passable if skipping it could need a forbidden arc.
 */
final class TransitiveReduction {
    /** Detours are compared in {@code int}, which is vectorised, and has room only for costs below this. */
    private static final int COST_LIMIT = 1 << 29;

    /** Stands for an arc within a group, so that a detour around it is never the least. */
    private static final int IRRELEVANT = -2 * COST_LIMIT;

    /** Walks are used only if they leave no more arcs than this, nor than half of all. */
    private static final int MOST_ARCS_PER_NODE = 50;

    private final Instance problem;
    private final boolean[] passable;
    private final int[] detours;
    private final ArcSet network;

    TransitiveReduction(Instance problem, Budget budget) {
        this.problem = problem;
        passable = new boolean[problem.members.length];
        detours = new int[passable.length];
        if (problem.longestTour() < COST_LIMIT) {
            findDetours(budget);
        }
        ArcSet sparse = neededArcs(budget);
        if (sparse.arcs() > problem.size() * Math.min(problem.size() / 2, MOST_ARCS_PER_NODE)) {
            // Too few arcs went to be worth the wider ranges of the others.
            Arrays.fill(passable, false);
            Arrays.fill(detours, 0);
            sparse = neededArcs(budget);
        }
        network = sparse;
    }

    ArcSet network() {
        return network;
    }

    boolean isPassable(int group) {
        return passable[group];
    }

    /** An arc's cost, less the detour at its head. */
    int cost(int tail, int head) {
        return problem.costs[tail][head] - detours[problem.groupOf[head]];
    }

    /** What a tour costs beyond its arcs. */
    long totalDetour() {
        return Arrays.stream(detours).asLongStream().sum();
    }

    private void findDetours(Budget budget) {
        int[][] direct = new int[problem.size()][];
        for (int from = 0; from < direct.length; from++) {
            direct[from] = problem.costs[from].clone();
            for (int sibling : problem.members[problem.groupOf[from]]) {
                direct[from][sibling] = IRRELEVANT;
            }
        }
        for (int group = 1; group < detours.length && !budget.exhausted(); group++) {
            long detour = Long.MAX_VALUE;
            for (int via : problem.members[group]) {
                detour = Math.min(detour, leastDetour(via, direct));
            }
            passable[group] = Math.abs(detour) < COST_LIMIT;
            detours[group] = passable[group] ? (int) detour : 0;
        }
    }

    private long leastDetour(int via, int[][] direct) {
        int[] leastLead = new int[direct.length];
        Arrays.fill(leastLead, Integer.MAX_VALUE);
        for (int from = 0; from < direct.length; from++) {
            if (problem.allows(from, via)) {
                lowerLeads(leastLead, direct[from][via], direct[from]);
            }
        }
        long least = Long.MAX_VALUE;
        for (int to = 0; to < direct.length; to++) {
            if (problem.allows(via, to)) {
                least = Math.min(least, (long) leastLead[to] + direct[via][to]);
            }
        }
        return least;
    }

    private static void lowerLeads(int[] leastLead, int toVia, int[] direct) {
        for (int to = 0; to < leastLead.length; to++) {
            leastLead[to] = Math.min(leastLead[to], toVia - direct[to]);
        }
    }

    private ArcSet neededArcs(Budget budget) {
        IntList tails = new IntList();
        IntList heads = new IntList();
        IntList limits = new IntList();
        for (int tail = 0; tail < problem.size(); tail++) {
            boolean[] needed = neededFrom(tail, budget);
            for (int head = 0; head < needed.length; head++) {
                if (needed[head]) {
                    boolean repeatable = passable[problem.groupOf[tail]] && passable[problem.groupOf[head]];
                    tails.add(tail);
                    heads.add(head);
                    // The way from one target to the next need never take an arc twice.
                    limits.add(repeatable ? problem.members.length : 1);
                }
            }
        }
        return new ArcSet(problem.size(), tails.toArray(), heads.toArray(), limits.toArray());
    }

    private boolean[] neededFrom(int tail, Budget budget) {
        boolean[] needed = new boolean[problem.size()];
        long[] byCost = new long[needed.length];
        for (int head = 0; head < needed.length; head++) {
            needed[head] = problem.allows(tail, head);
            byCost[head] = (long) problem.costs[tail][head] << Integer.SIZE | head;
        }
        if (!budget.exhausted()) {
            Arrays.sort(byCost);
            for (long entry : byCost) {
                int via = (int) entry;
                if (needed[via] && passable[problem.groupOf[via]]) {
                    dropArcsPast(tail, via, needed);
                }
            }
        }
        return needed;
    }

    /** An arc gives way only to two that rank lower, so that no arcs can stand in for each other in a circle. */
    private void dropArcsPast(int tail, int via, boolean[] needed) {
        int[] direct = problem.costs[tail];
        int[] onward = problem.costs[via];
        int toVia = cost(tail, via);
        for (int head = 0; head < needed.length; head++) {
            if (direct[head] - onward[head] == toVia
                    && problem.allows(via, head)
                    && rank(tail, via) < rank(tail, head)
                    && rank(via, head) < rank(tail, head)) {
                needed[head] = false;
            }
        }
    }

    private long rank(int tail, int head) {
        return (long) problem.costs[tail][head] << Integer.SIZE | (tail + head);
    }
}
