package dev.gridsolve.order.lp;

/** A dense array together with the list of its entries that are not zero. */
final class SparseVector {
    /** Anything smaller is rounding noise, which would make the inverse fill up. */
    private static final double NOISE = 1e-11;

    final double[] values;
    final int[] nonZeros;
    int count;

    SparseVector(int capacity) {
        values = new double[capacity];
        nonZeros = new int[capacity];
    }

    /** Lists the first {@code size} values anew. */
    void index(int size) {
        int found = 0;
        for (int i = 0; i < size; i++) {
            boolean significant = Math.abs(values[i]) > NOISE;
            nonZeros[found] = i;
            found += significant ? 1 : 0;
            values[i] = significant ? values[i] : 0;
        }
        count = found;
    }
}
