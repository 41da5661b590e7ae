package dev.gridsolve.order.dp;

import dev.gridsolve.order.model.Instance;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * Small positive numbers that stand for the weights of groups, so that a table can be indexed by what is left to visit.
 * Where they are in proportion to the weights, nothing is lost.
 */
final class Loads {
    /** Weightless groups need a load too. It matters less if the other loads are this many times their weights. */
    private static final int SCALE_BESIDE_WEIGHTLESS = 3;

    private static final long IMPOSSIBLE = Long.MAX_VALUE / 2;

    private final int[] loads;

    /** For each total load, the least weight of any set of groups that has it. */
    private final long[] leastWeights;

    /** Loads whose total is not much above the given one. */
    Loads(Instance problem, int roughTotal) {
        loads = new int[problem.members.length];
        BigInteger divisor = BigInteger.ZERO;
        boolean anyWeightless = false;
        for (int group = 1; group < loads.length; group++) {
            divisor = divisor.gcd(BigInteger.valueOf(problem.groupWeight(group)));
            anyWeightless |= problem.groupWeight(group) == 0;
        }
        double exact = (anyWeightless ? SCALE_BESIDE_WEIGHTLESS : 1) / Math.max(divisor.doubleValue(), 1);
        double scale = Math.min(exact, roughTotal / (double) problem.totalWeight);
        for (int group = 1; group < loads.length; group++) {
            loads[group] = (int) Math.max(1, Math.round(problem.groupWeight(group) * scale));
        }
        leastWeights = new long[Arrays.stream(loads).sum() + 1];
        Arrays.fill(leastWeights, 1, leastWeights.length, IMPOSSIBLE);
        for (int group = 1; group < loads.length; group++) {
            for (int load = total(); load >= loads[group]; load--) {
                long with = leastWeights[load - loads[group]] + problem.groupWeight(group);
                leastWeights[load] = Math.min(leastWeights[load], with);
            }
        }
    }

    int of(int group) {
        return loads[group];
    }

    int total() {
        return leastWeights.length - 1;
    }

    boolean isPossible(int load) {
        return leastWeights[load] < IMPOSSIBLE;
    }

    /** The least that one unit of length costs while this load is left. */
    long rate(int load) {
        return 1 + leastWeights[load];
    }
}
