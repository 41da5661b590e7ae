package dev.gridsolve.order.lp;

/** A sparse sum of columns with whole coefficients. It belongs to at most one {@link Tableau} at a time. */
public final class SparseRow {
    final int[] columns;
    final int[] coefficients;

    /** The row's place in its tableau, which changes as other rows leave. */
    int index = -1;

    /** Takes over both arrays. No column may be named twice. */
    public SparseRow(int[] columns, int[] coefficients) {
        this.columns = columns;
        this.coefficients = coefficients;
    }

    /** The sum at these values of the columns. */
    public double sum(double[] values) {
        double sum = 0;
        for (int term = 0; term < columns.length; term++) {
            sum += coefficients[term] * values[columns[term]];
        }
        return sum;
    }

    public int length() {
        return columns.length;
    }

    public int column(int term) {
        return columns[term];
    }

    public int coefficient(int term) {
        return coefficients[term];
    }
}
