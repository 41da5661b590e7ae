package dev.gridsolve.order;

import dev.gridsolve.order.lp.Row;
import java.util.List;

/**
 * A lower bound on every walk in a network that meets some constraints, proven in whole numbers.
 *
 * <p>Any multipliers at all give a true bound by Lagrangian duality. So those of the simplex method are rounded to fixed
 * point and the bound is worked out from them exactly: its rounding errors can weaken a bound, but not falsify one.
 */
final class Certificate {
    private static final long FINEST_UNIT = 1L << 32;
    private static final double HEADROOM = 0x1p56;

    private final Network network;

    /** The fixed-point number that stands for 1. */
    private final long unit;

    private final long[] reducedCosts;
    private long scaledBound;
    private boolean overflowed;

    /** With all costs zero, a bound above zero proves that there is no walk. */
    Certificate(Network network, int[] costs, List<Constraint> constraints, double[] multipliers, boolean rowsCurrent) {
        this.network = network;
        reducedCosts = new long[costs.length];
        unit = unitFor(costs, multipliers);
        try {
            for (int arc = 0; arc < costs.length; arc++) {
                reducedCosts[arc] = costs[arc] * unit;
            }
            for (int i = 0; i < multipliers.length; i++) {
                relax(constraints.get(i), Math.round(multipliers[i] * (double) unit), rowsCurrent);
            }
            for (int arc = 0; arc < costs.length; arc++) {
                addToBound(Math.min(reducedCosts[arc], 0), network.limits[arc]);
            }
        } catch (ArithmeticException wildMultipliers) {
            overflowed = true;
        }
    }

    /** No walk costs less. */
    long bound() {
        return overflowed ? Long.MIN_VALUE / 2 : -Math.floorDiv(-scaledBound, unit);
    }

    double reducedCost(int arc) {
        return (double) reducedCosts[arc] / (double) unit;
    }

    /** How often each arc can be taken by a walk that costs at most this much. */
    int[] limitsWithin(long cost) {
        int[] limits = network.limits.clone();
        if (overflowed || Math.abs((double) cost * (double) unit) + Math.abs((double) scaledBound) > 64 * HEADROOM) {
            return limits;
        }
        long slack = Math.max(cost * unit - scaledBound, 0);
        for (int arc = 0; arc < limits.length; arc++) {
            if (reducedCosts[arc] > 0) {
                limits[arc] = (int) Math.min(limits[arc], slack / reducedCosts[arc]);
            }
        }
        return limits;
    }

    private void relax(Constraint constraint, long multiplier, boolean rowsCurrent) {
        long side = multiplier > 0 ? constraint.least : constraint.most;
        if (multiplier == 0 || Math.abs(side) == Constraint.UNBOUNDED) {
            return;
        }
        addToBound(multiplier, side);
        Row row = rowsCurrent ? constraint.row : constraint.quantity.over(network);
        for (int term = 0; term < row.length(); term++) {
            int arc = row.column(term);
            reducedCosts[arc] =
                    Math.subtractExact(reducedCosts[arc], Math.multiplyExact(multiplier, row.coefficient(term)));
        }
    }

    private void addToBound(long price, long amount) {
        scaledBound = Math.addExact(scaledBound, Math.multiplyExact(price, amount));
    }

    private static long unitFor(int[] costs, double[] multipliers) {
        long dearest = 1;
        for (int cost : costs) {
            dearest = Math.max(dearest, Math.abs((long) cost));
        }
        double magnitude = (double) dearest;
        for (double multiplier : multipliers) {
            magnitude += Math.abs(multiplier);
        }
        return Math.max(1, Math.min(FINEST_UNIT, (long) (HEADROOM / magnitude)));
    }
}
