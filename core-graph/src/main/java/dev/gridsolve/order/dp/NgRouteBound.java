package dev.gridsolve.order.dp;

import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.order.model.Instance;
import dev.gridsolve.order.model.NearestGroups;
import dev.gridsolve.search.Budget;
import java.util.Arrays;

/**
 * Lower bounds on the cost of finishing a weighted tour, from the ng-route relaxation (Roberti and Mingozzi 2014).
 *
 * <p>A route here need not visit each group once. It has only to collect the same total {@linkplain Loads load}, which
 * tells the rate at which length costs, and it cannot go back to a group until it has left the neighbourhood in which
 * that group is remembered. Each visit earns the group's prize, a Lagrange multiplier, and all prizes are paid back, so
 * a true tour is unaffected by them. Good prizes make the cheapest route look like a true tour.
 */
final class NgRouteBound {
    /** Prizes and the table are in fixed point, with this standing for 1. */
    static final long UNIT = 16;

    private static final long UNREACHABLE = Long.MAX_VALUE / 4;

    private final Instance problem;
    private final Loads loads;
    private final int memories;

    /** The groups that are remembered at each group. A memory is a bit set over this list. */
    private final int[][] remembered;

    /** For a step between two groups, what each memory becomes; -1 if it rules out the step. */
    private final short[][][] carried;

    /** By load left, then by node and memory: the least cost to finish, less prizes. */
    private final long[][] toFinish;

    private long[] prizes;

    NgRouteBound(Instance problem, Loads loads, int memorySize) {
        this.problem = problem;
        this.loads = loads;
        int groups = problem.members.length;
        memories = 1 << memorySize;
        remembered = NearestGroups.roundTrip(problem, memorySize);
        carried = new short[groups][groups][];
        for (int from = 0; from < groups; from++) {
            for (int to = 1; to < groups; to++) {
                carried[from][to] = carry(from, to);
            }
        }
        toFinish = new long[loads.total() + 1][problem.size() * memories];
        prizes = new long[groups];
    }

    static long bytes(Instance problem, Loads loads, int memorySize) {
        long perState = Long.BYTES * (loads.total() + 1L) + (long) Short.BYTES * problem.size();
        return (perState * problem.size()) << memorySize;
    }

    /** About how much arithmetic {@link #fill} does. */
    long work() {
        return (long) loads.total() * problem.size() * (2L * problem.size() + 8L * memories);
    }

    /** Works out the bounds for these prizes. They are of no use if the budget ran out first. */
    boolean fill(long[] newPrizes, Budget budget) {
        prizes = newPrizes;
        for (int node = 0; node < problem.size(); node++) {
            long finish = problem.allows(node, 0) ? UNIT * problem.costs[node][0] : UNREACHABLE;
            Arrays.fill(toFinish[0], node * memories, (node + 1) * memories, finish);
        }
        long[] forgetful = new long[problem.size()];
        for (int load = 1; load <= loads.total(); load++) {
            if (!budget.spend()) {
                return false;
            }
            Arrays.fill(toFinish[load], UNREACHABLE);
            if (loads.isPossible(load)) {
                for (int next = 1; next < forgetful.length; next++) {
                    forgetful[next] = onArrival(load, next, 0);
                }
                for (int node = 0; node < forgetful.length; node++) {
                    fillNode(load, node, forgetful);
                }
            }
        }
        return true;
    }

    /** No tour costs less; {@link Incumbent#INFINITE} if there is none. */
    long bound() {
        long total = 0;
        for (long prize : prizes) {
            total += prize;
        }
        long route = toFinish[loads.total()][0];
        return route > UNREACHABLE / 2 ? Incumbent.INFINITE : roundedUp(route + total);
    }

    /** The least whole cost that is no less than a fixed-point one. */
    static long roundedUp(long fixedPoint) {
        return -Math.floorDiv(-fixedPoint, UNIT);
    }

    /** How often the cheapest route visits each group. */
    int[] visits() {
        int[] visits = new int[prizes.length];
        int node = 0;
        int memory = 0;
        for (int load = loads.total(); load > 0; load -= loads.of(problem.groupOf[node])) {
            int next = 0;
            int nextMemory;
            do {
                next++;
                short[] steps = carried[problem.groupOf[node]][problem.groupOf[next]];
                nextMemory = problem.allows(node, next) ? steps[memory % steps.length] : -1;
            } while (nextMemory < 0
                    || stepCost(load, node, next) + onArrival(load, next, nextMemory)
                            != toFinish[load][node * memories + memory]);
            node = next;
            memory = nextMemory;
            visits[problem.groupOf[node]]++;
        }
        return visits;
    }

    long prize(int group) {
        return prizes[group];
    }

    /**
     * The least cost to finish from a node, less the prizes of the remaining groups.
     *
     * @param remaining bit {@code group - 1} for each group that is still to be visited
     */
    long toFinish(int node, long remaining, int load) {
        int[] groups = remembered[problem.groupOf[node]];
        int memory = 0;
        for (int i = 0; i < groups.length; i++) {
            memory |= (int) (~remaining >>> (groups[i] - 1) & 1) << i;
        }
        return toFinish[load][node * memories + memory];
    }

    /** Steps that no memory affects come first, since the best of them rules out most of the others. */
    private void fillNode(int load, int node, long[] forgetful) {
        short[][] steps = carried[problem.groupOf[node]];
        int[] costs = problem.costs[node];
        long rate = UNIT * loads.rate(load);
        long least = UNREACHABLE;
        for (int next = 1; next < costs.length; next++) {
            if (costs[next] * rate + forgetful[next] < least && problem.allows(node, next)) {
                short[] step = steps[problem.groupOf[next]];
                if (step.length == 1) {
                    least = Math.min(least, costs[next] * rate + onArrival(load, next, step[0]));
                }
            }
        }
        Arrays.fill(toFinish[load], node * memories, (node + 1) * memories, least);
        for (int next = 1; next < costs.length; next++) {
            if (costs[next] * rate + forgetful[next] < least
                    && forgetful[next] < UNREACHABLE / 2
                    && problem.allows(node, next)) {
                lowerByMemory(load, node, next, steps[problem.groupOf[next]]);
            }
        }
    }

    private void lowerByMemory(int load, int node, int next, short[] step) {
        int group = problem.groupOf[next];
        long[] here = toFinish[load];
        long[] there = toFinish[load - loads.of(group)];
        long cost = stepCost(load, node, next) - prizes[group];
        for (int memory = 0; memory < step.length; memory++) {
            if (step[memory] >= 0) {
                int at = node * memories + memory;
                here[at] = Math.min(here[at], cost + there[next * memories + step[memory]]);
            }
        }
    }

    private long stepCost(int load, int node, int next) {
        return problem.costs[node][next] * UNIT * loads.rate(load);
    }

    private long onArrival(int load, int next, int memory) {
        int group = problem.groupOf[next];
        int left = load - loads.of(group);
        return left < 0 ? UNREACHABLE : toFinish[left][next * memories + memory] - prizes[group];
    }

    /** Just one entry if the memory before the step makes no difference. */
    private short[] carry(int from, int to) {
        int[] before = remembered[from];
        int[] bitsAfter = new int[before.length];
        boolean matters = false;
        for (int i = 0; i < before.length; i++) {
            bitsAfter[i] = before[i] == to ? -1 : bitAt(to, before[i]);
            matters |= bitsAfter[i] != 0;
        }
        short[] after = new short[matters ? 1 << before.length : 1];
        after[0] = (short) bitAt(to, from);
        for (int memory = 1; memory < after.length; memory++) {
            after[memory] = (short) (after[memory & (memory - 1)] | bitsAfter[Integer.numberOfTrailingZeros(memory)]);
        }
        return after;
    }

    private int bitAt(int place, int group) {
        for (int i = 0; i < remembered[place].length; i++) {
            if (remembered[place][i] == group) {
                return 1 << i;
            }
        }
        return 0;
    }
}
