package dev.gridsolve.order.lp;

import dev.gridsolve.search.Budget;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * A linear program to minimise, with a basis that is always dual feasible. Each row has a variable of its own that
 * equals its sum, numbered after the columns. Every variable has two finite bounds, so any basis is made dual feasible
 * by moving each other variable to the bound that its reduced cost favours.
 */
public final class Tableau {
    static final int NON_BASIC = -1;
    static final double DUAL_TOLERANCE = 1e-9;
    private static final int BYTES_PER_TERM = 24;
    private static final double LEAST_PIVOT = 1e-7;

    final int columnCount;
    final BasisInverse inverse = new BasisInverse();
    private final SparseColumn[] columns;
    private final double[] costs;
    SparseRow[] rows = {};
    int rowCount;
    private long termCount;

    // By variable.
    double[] values;
    double[] reducedCosts;
    double[] lower;
    double[] upper;
    int[] positions;

    /** The variable at each position of the basis. */
    int[] basis = {};

    /** A program with no rows yet, whose columns range from 0 to their limits. */
    public Tableau(double[] costs, int[] limits, int expectedRows) {
        this.costs = costs.clone();
        columnCount = costs.length;
        columns = new SparseColumn[columnCount];
        values = new double[columnCount];
        reducedCosts = costs.clone();
        lower = new double[columnCount];
        upper = new double[columnCount];
        positions = new int[columnCount];
        for (int column = 0; column < columnCount; column++) {
            columns[column] = new SparseColumn();
            upper[column] = limits[column];
            positions[column] = NON_BASIC;
            values[column] = favouredBound(column);
        }
        reserve(expectedRows);
    }

    /** Roughly the most memory that a program of this shape takes. */
    public static long bytes(long rows, long terms) {
        // The inverse has room to grow, and a second copy while it does so or while a probe runs.
        return 3 * Double.BYTES * rows * rows + BYTES_PER_TERM * terms;
    }

    public long bytes() {
        return bytes(rowCount, termCount);
    }

    public void add(SparseRow row, long least, long most) {
        if (rowCount == rows.length) {
            reserve(rowCount + rowCount / 4 + 16);
        }
        SparseRow overBasis = new SparseRow();
        for (int term = 0; term < row.length(); term++) {
            columns[row.column(term)].add(row, row.coefficient(term));
            overBasis.add(positions[row.column(term)], row.coefficient(term));
        }
        inverse.append(overBasis);
        termCount += row.length();
        row.index = rowCount++;
        rows[row.index] = row;
        int variable = variable(row);
        values[variable] = row.sum(values);
        reducedCosts[variable] = 0;
        lower[variable] = (double) least;
        upper[variable] = (double) most;
        place(variable, row.index);
    }

    /** Removes a row that is not {@linkplain #isBinding binding}. */
    public void remove(SparseRow row) {
        for (int term = 0; term < row.length(); term++) {
            columns[row.column(term)].remove(row);
        }
        int variable = variable(row);
        int position = positions[variable];
        inverse.remove(row.index, position);
        termCount -= row.length();
        rowCount--;
        place(basis[rowCount], position);
        int last = columnCount + rowCount;
        rows[row.index] = rows[rowCount];
        rows[row.index].index = row.index;
        values[variable] = values[last];
        reducedCosts[variable] = reducedCosts[last];
        lower[variable] = lower[last];
        upper[variable] = upper[last];
        positions[variable] = positions[last];
        if (variable != last && positions[variable] != NON_BASIC) {
            basis[positions[variable]] = variable;
        }
    }

    public void setBounds(SparseRow row, long least, long most) {
        int variable = variable(row);
        lower[variable] = (double) least;
        upper[variable] = (double) most;
        if (positions[variable] == NON_BASIC && favouredBound(variable) != values[variable]) {
            loadColumn(variable);
            move(variable, favouredBound(variable) - values[variable]);
        }
    }

    /** Whether the basis holds this row at one of its bounds. */
    public boolean isBinding(SparseRow row) {
        return positions[variable(row)] == NON_BASIC;
    }

    public boolean isBasic(int column) {
        return positions[column] != NON_BASIC;
    }

    /** The values of the columns, as a new array. */
    public double[] solution() {
        return Arrays.copyOf(values, columnCount);
    }

    public double value(SparseRow row) {
        return values[variable(row)];
    }

    public double dual(SparseRow row) {
        return reducedCosts[variable(row)];
    }

    /** The cost of the present values: an estimate of a lower bound, and the optimum once they are feasible. */
    public double objective() {
        double sum = 0;
        for (int column = 0; column < columnCount; column++) {
            sum += costs[column] * values[column];
        }
        return sum;
    }

    /**
     * Starts afresh from as much of a basis as is independent, and as there is time for.
     *
     * @param wasBasic by variable
     */
    public void install(IntPredicate wasBasic, Budget budget) {
        boolean[] vacant = new boolean[rowCount];
        inverse.resetToIdentity();
        Arrays.fill(positions, NON_BASIC);
        for (int row = 0; row < rowCount; row++) {
            vacant[row] = !wasBasic.test(columnCount + row);
            place(columnCount + row, row);
        }
        for (int column = 0; column < columnCount; column++) {
            if (wasBasic.test(column) && !budget.exhausted()) {
                fillVacancy(column, vacant);
            }
        }
        computeReducedCosts();
        computeValues();
    }

    /** Inverts the basis again, to be rid of rounding errors. */
    public void refresh(Budget budget) {
        int[] before = positions.clone();
        install(variable -> before[variable] != NON_BASIC, budget);
    }

    public int variable(SparseRow row) {
        return columnCount + row.index;
    }

    void loadColumn(int variable) {
        if (variable < columnCount) {
            inverse.loadColumn(columns[variable]);
        } else {
            inverse.loadColumn(variable - columnCount);
        }
    }

    /** Changes the variable whose column is loaded, and the basic variables with it. */
    void move(int variable, double change) {
        SparseVector column = inverse.column;
        for (int i = 0; i < column.count; i++) {
            int position = column.nonZeros[i];
            values[basis[position]] -= change * column.values[position];
        }
        values[variable] += change;
    }

    /** Makes a variable basic, once its column and the position's row are loaded. */
    void exchange(int variable, int position) {
        inverse.pivot(position);
        positions[basis[position]] = NON_BASIC;
        place(variable, position);
    }

    private void place(int variable, int position) {
        basis[position] = variable;
        positions[variable] = position;
    }

    private void fillVacancy(int column, boolean[] vacant) {
        loadColumn(column);
        int best = NON_BASIC;
        double largest = LEAST_PIVOT;
        for (int i = 0; i < inverse.column.count; i++) {
            int position = inverse.column.nonZeros[i];
            if (vacant[position] && Math.abs(inverse.column.values[position]) > largest) {
                largest = Math.abs(inverse.column.values[position]);
                best = position;
            }
        }
        if (best != NON_BASIC) {
            vacant[best] = false;
            inverse.loadRow(best);
            exchange(column, best);
        }
    }

    private void computeReducedCosts() {
        double[] basicCosts = new double[rowCount];
        for (int position = 0; position < rowCount; position++) {
            basicCosts[position] = basis[position] < columnCount ? costs[basis[position]] : 0;
        }
        System.arraycopy(costs, 0, reducedCosts, 0, columnCount);
        for (int index = 0; index < rowCount; index++) {
            SparseRow row = rows[index];
            double dual = isBinding(row) ? -inverse.dot(basicCosts, index) : 0;
            reducedCosts[variable(row)] = dual;
            row.subtractFrom(reducedCosts, dual);
        }
    }

    private void computeValues() {
        for (int variable = 0; variable < columnCount + rowCount; variable++) {
            values[variable] = positions[variable] == NON_BASIC ? favouredBound(variable) : 0;
        }
        double[] residuals = new double[rowCount];
        for (int index = 0; index < rowCount; index++) {
            residuals[index] = rows[index].sum(values) - values[columnCount + index];
        }
        double[] basicValues = inverse.times(residuals);
        for (int position = 0; position < rowCount; position++) {
            values[basis[position]] = basicValues[position];
        }
    }

    private double favouredBound(int variable) {
        return reducedCosts[variable] < -100 * DUAL_TOLERANCE ? upper[variable] : lower[variable];
    }

    private void reserve(int capacity) {
        inverse.reserve(capacity);
        rows = Arrays.copyOf(rows, capacity);
        basis = Arrays.copyOf(basis, capacity);

        int variables = columnCount + capacity;
        values = Arrays.copyOf(values, variables);
        reducedCosts = Arrays.copyOf(reducedCosts, variables);
        lower = Arrays.copyOf(lower, variables);
        upper = Arrays.copyOf(upper, variables);
        positions = Arrays.copyOf(positions, variables);
    }
}
