package dev.gridsolve.order.lp;

import dev.gridsolve.search.Budget;
import java.util.Arrays;

/**
 * The dual simplex method, with steepest-edge pricing (Forrest and Goldfarb 1992) and the ratio test of Harris (1973).
 * It works in floating point, so what it reports is a claim that the caller must check, from the duals or the ray.
 */
public final class DualSimplex {
    /** Why the pivoting ended. */
    public enum Status {
        OPTIMAL,
        /** The objective passed the cutoff. */
        CUT_OFF,
        /** No values satisfy the rows, as {@link #ray} shows. */
        INFEASIBLE,
        /** The budget or the allowance of pivots ran out. */
        STOPPED
    }

    private static final int NONE = -1;
    private static final double PRIMAL_TOLERANCE = 1e-7;
    private static final double LEAST_PIVOT = 1e-6;
    private static final int PIVOTS_PER_ROW_BETWEEN_REFRESHES = 10;

    private final Tableau tableau;
    private final Budget budget;

    /** The leaving variable's row of the tableau, signed so that it must be decreased. */
    private double[] pivotRow = {};

    private int[] candidates = {};
    private double objective;
    private long pivotsSinceRefresh;
    private long work;

    public DualSimplex(Tableau tableau, Budget budget) {
        this.tableau = tableau;
        this.budget = budget;
    }

    public Status solve(double cutoff) {
        int stretch = PIVOTS_PER_ROW_BETWEEN_REFRESHES * (tableau.rowCount + 1);
        Status status;
        do {
            if (pivotsSinceRefresh >= stretch) {
                tableau.refresh(budget);
                pivotsSinceRefresh = 0;
            }
            status = pivotUntil(cutoff, stretch);
        } while (status == Status.STOPPED && !budget.exhausted());
        return status;
    }

    /** The objective with other bounds on a row, after a few pivots that are then undone; at most the cutoff. */
    public double probe(SparseRow row, long least, long most, double cutoff, int pivots) {
        double[] values = tableau.values.clone();
        double[] reducedCosts = tableau.reducedCosts.clone();
        int[] positions = tableau.positions.clone();
        int[] basis = tableau.basis.clone();
        int variable = tableau.variable(row);
        double lower = tableau.lower[variable];
        double upper = tableau.upper[variable];
        long age = pivotsSinceRefresh;
        tableau.inverse.save();

        tableau.setBounds(row, least, most);
        Status status = pivotUntil(cutoff, pivots);

        tableau.inverse.restore();
        tableau.values = values;
        tableau.reducedCosts = reducedCosts;
        tableau.positions = positions;
        tableau.basis = basis;
        tableau.lower[variable] = lower;
        tableau.upper[variable] = upper;
        pivotsSinceRefresh = age;
        return status == Status.INFEASIBLE ? cutoff : Math.min(objective, cutoff);
    }

    /** After {@link Status#INFEASIBLE}: the row's share in a direction of the duals that has no end. */
    public double ray(SparseRow row) {
        return -pivotRow[tableau.variable(row)];
    }

    /** A count of the arithmetic done, for sharing out effort without a clock. */
    public long work() {
        return work + tableau.inverse.work;
    }

    private Status pivotUntil(double cutoff, int pivots) {
        if (pivotRow.length < tableau.values.length) {
            pivotRow = new double[tableau.values.length];
            candidates = new int[pivotRow.length];
        }
        objective = tableau.objective();
        for (int pivot = 0; objective <= cutoff; pivot++) {
            int position = mostInfeasible();
            if (position == NONE) {
                return Status.OPTIMAL;
            }
            if (pivot == pivots || !budget.spend()) {
                return Status.STOPPED;
            }
            double excess = excess(tableau.basis[position]);
            loadPivotRow(position, Math.signum(excess));
            int entering = ratioTest();
            if (entering == NONE) {
                return Status.INFEASIBLE;
            }
            pivot(position, entering, excess);
        }
        return Status.CUT_OFF;
    }

    /** How far a variable is above its upper bound or, negative, below its lower. */
    private double excess(int variable) {
        double value = tableau.values[variable];
        if (value > tableau.upper[variable]) {
            return value - tableau.upper[variable];
        }
        return value < tableau.lower[variable] ? value - tableau.lower[variable] : 0;
    }

    private int mostInfeasible() {
        int best = NONE;
        double steepest = 0;
        for (int position = 0; position < tableau.rowCount; position++) {
            double excess = excess(tableau.basis[position]);
            if (Math.abs(excess) > PRIMAL_TOLERANCE && excess * excess > steepest * tableau.inverse.norm(position)) {
                steepest = excess * excess / tableau.inverse.norm(position);
                best = position;
            }
        }
        return best;
    }

    private void loadPivotRow(int position, double sign) {
        tableau.inverse.loadRow(position);
        SparseVector multipliers = tableau.inverse.row;
        Arrays.fill(pivotRow, 0);
        for (int i = 0; i < multipliers.count; i++) {
            SparseRow row = tableau.rows[multipliers.nonZeros[i]];
            double multiplier = sign * multipliers.values[row.index];
            pivotRow[tableau.variable(row)] = multiplier;
            row.subtractFrom(pivotRow, multiplier);
            work += row.length();
        }
        work += 2L * pivotRow.length;
    }

    /** Of the variables whose reduced costs reach zero about first, the one with the largest pivot. */
    private int ratioTest() {
        int count = 0;
        double longestStep = Double.POSITIVE_INFINITY;
        for (int variable = 0; variable < tableau.columnCount + tableau.rowCount; variable++) {
            double entry = pivotRow[variable];
            if (Math.abs(entry) > LEAST_PIVOT && canMove(variable, entry)) {
                double step = tableau.reducedCosts[variable] / entry;
                if (step <= longestStep) {
                    candidates[count++] = variable;
                    longestStep = Math.min(longestStep, Math.max(step, 0) + Tableau.DUAL_TOLERANCE / Math.abs(entry));
                }
            }
        }
        int best = NONE;
        double largest = 0;
        for (int i = 0; i < count; i++) {
            double entry = pivotRow[candidates[i]];
            if (Math.abs(entry) > largest && tableau.reducedCosts[candidates[i]] / entry <= longestStep) {
                largest = Math.abs(entry);
                best = candidates[i];
            }
        }
        return best;
    }

    private boolean canMove(int variable, double direction) {
        double room = direction > 0
                ? tableau.upper[variable] - tableau.values[variable]
                : tableau.values[variable] - tableau.lower[variable];
        // Bounds are whole numbers, so half a unit tells one from the other whatever the rounding.
        return room > 0.5 && tableau.positions[variable] == Tableau.NON_BASIC;
    }

    private void pivot(int position, int entering, double excess) {
        double[] reducedCosts = tableau.reducedCosts;
        double[] entries = pivotRow;
        double step = Math.max(reducedCosts[entering] / entries[entering], 0);
        for (int variable = 0; variable < entries.length; variable++) {
            reducedCosts[variable] -= step * entries[variable];
        }
        reducedCosts[entering] = 0;
        objective += step * Math.abs(excess);

        int leaving = tableau.basis[position];
        tableau.loadColumn(entering);
        tableau.move(entering, excess / tableau.inverse.column.values[position]);
        tableau.values[leaving] = excess > 0 ? tableau.upper[leaving] : tableau.lower[leaving];
        tableau.exchange(entering, position);
        pivotsSinceRefresh++;
    }
}
