package dev.gridsolve.order.lp;

import java.util.Arrays;

/** The rows in which one column appears. */
final class SparseColumn {
    SparseRow[] rows = new SparseRow[8];
    int[] coefficients = new int[8];
    int length;

    void add(SparseRow row, int coefficient) {
        if (length == rows.length) {
            rows = Arrays.copyOf(rows, 2 * length);
            coefficients = Arrays.copyOf(coefficients, 2 * length);
        }
        rows[length] = row;
        coefficients[length++] = coefficient;
    }

    void remove(SparseRow row) {
        int term = --length;
        while (rows[term] != row) {
            term--;
        }
        rows[term] = rows[length];
        coefficients[term] = coefficients[length];
    }
}
