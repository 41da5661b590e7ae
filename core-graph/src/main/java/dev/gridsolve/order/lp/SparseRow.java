package dev.gridsolve.order.lp;

import java.util.Arrays;

/** A sparse sum of columns with whole coefficients. It belongs to at most one {@link Tableau} at a time. */
public final class SparseRow {
    private int[] columns = new int[8];
    private int[] coefficients = new int[8];
    private int length;

    /** The row's place in its tableau, which changes as other rows leave. */
    int index = -1;

    /** Adds a term, unless the column is negative. No column may be named twice, and none once it is in a tableau. */
    public SparseRow add(int column, int coefficient) {
        if (length == columns.length) {
            columns = Arrays.copyOf(columns, 2 * length);
            coefficients = Arrays.copyOf(coefficients, 2 * length);
        }
        if (column >= 0) {
            columns[length] = column;
            coefficients[length++] = coefficient;
        }
        return this;
    }

    /** The sum at these values of the columns. */
    public double sum(double[] values) {
        double sum = 0;
        for (int term = 0; term < length; term++) {
            sum += coefficient(term) * values[column(term)];
        }
        return sum;
    }

    /** Takes a multiple of the row from a dense one. */
    void subtractFrom(double[] dense, double multiplier) {
        for (int term = 0; term < length; term++) {
            dense[column(term)] -= multiplier * coefficient(term);
        }
    }

    public int length() {
        return length;
    }

    public int column(int term) {
        return columns[term];
    }

    public int coefficient(int term) {
        return coefficients[term];
    }
}
