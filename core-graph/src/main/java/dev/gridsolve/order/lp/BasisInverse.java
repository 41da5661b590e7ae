package dev.gridsolve.order.lp;

import java.util.Arrays;

/**
 * The inverse of a simplex basis, held explicitly. The inverses of routing problems are sparse, so a pivot touches few
 * entries, and an explicit inverse gives exact steepest-edge weights and cheap changes of rows in return for its
 * memory.
 */
final class BasisInverse {
    /** About how many entries the processor updates at once. */
    private static final int VECTOR_WIDTH = 8;

    private static final double LEAST_NORM = 1e-4;

    /** Indexed by constraint, then by position in the basis. */
    private double[][] entries = {};

    /** For each position, the squared length of its row of the inverse. */
    private double[] norms = {};

    private double[] products = {};
    private int size;

    private double[][] savedEntries = {};
    private double[] savedNorms = {};
    private boolean[] saved = {};
    private boolean saving;

    /** The last result of {@link #loadRow}, by constraint. */
    SparseVector row = new SparseVector(0);

    /** The last result of {@link #loadColumn}, by position. */
    SparseVector column = new SparseVector(0);

    /** A count of the arithmetic done, for sharing out effort without a clock. */
    long work;

    void reserve(int capacity) {
        int old = entries.length;
        entries = Arrays.copyOf(entries, capacity);
        for (int i = 0; i < capacity; i++) {
            entries[i] = i < old ? Arrays.copyOf(entries[i], capacity) : new double[capacity];
        }
        norms = Arrays.copyOf(norms, capacity);
        products = new double[capacity];
        savedEntries = new double[capacity][0];
        savedNorms = new double[capacity];
        saved = new boolean[capacity];
        row = new SparseVector(capacity);
        column = new SparseVector(capacity);
    }

    void resetToIdentity() {
        for (int i = 0; i < size; i++) {
            Arrays.fill(entries[i], 0, size, 0);
            entries[i][i] = 1;
            norms[i] = 1;
        }
    }

    double norm(int position) {
        return norms[position];
    }

    /** Adds a constraint whose own variable is basic, given its coefficients on the other basic variables. */
    void append(SparseRow overBasis) {
        double norm = 1;
        for (int constraint = 0; constraint < size; constraint++) {
            double sum = overBasis.sum(entries[constraint]);
            entries[constraint][size] = sum;
            norm += sum * sum;
        }
        Arrays.fill(entries[size], 0, size, 0);
        entries[size][size] = 1;
        norms[size++] = norm;
    }

    /** Drops a constraint and the position of its own variable. The last of each takes the vacant place. */
    void remove(int constraint, int position) {
        size--;
        double[] spare = entries[constraint];
        entries[constraint] = entries[size];
        entries[size] = spare;
        for (int i = 0; i < size; i++) {
            entries[i][position] = entries[i][size];
        }
        norms[position] = norms[size];
    }

    void loadRow(int position) {
        double[] values = row.values;
        for (int constraint = 0; constraint < size; constraint++) {
            values[constraint] = entries[constraint][position];
        }
        row.index(size);
    }

    /** Loads the inverse times a structural column, which stands negated in the constraints. */
    void loadColumn(SparseColumn terms) {
        Arrays.fill(column.values, 0, size, 0);
        for (int i = 0; i < terms.length; i++) {
            addScaled(column.values, -terms.coefficients[i], entries[terms.rows[i].index]);
        }
        column.index(size);
    }

    /** Loads the inverse times the column of a constraint's own variable. */
    void loadColumn(int constraint) {
        System.arraycopy(entries[constraint], 0, column.values, 0, size);
        column.index(size);
    }

    /** The inverse times a vector indexed by constraint. */
    double[] times(double[] vector) {
        double[] result = new double[size];
        for (int constraint = 0; constraint < size; constraint++) {
            if (vector[constraint] != 0) {
                addScaled(result, vector[constraint], entries[constraint]);
            }
        }
        return result;
    }

    /** One entry of a vector indexed by position, times the inverse. */
    double dot(double[] vector, int constraint) {
        double[] line = entries[constraint];
        double sum = 0;
        for (int position = 0; position < size; position++) {
            sum += vector[position] * line[position];
        }
        return sum;
    }

    /** Puts the loaded column in the basis at the position of the loaded row. */
    void pivot(int position) {
        double pivot = column.values[position];

        double newNorm = 0;
        Arrays.fill(products, 0, size, 0);
        for (int i = 0; i < row.count; i++) {
            int constraint = row.nonZeros[i];
            double factor = row.values[constraint] / pivot;
            double[] line = writable(constraint);
            eliminate(line, factor);
            line[position] = factor;
            newNorm += factor * factor;
        }
        for (int i = 0; i < column.count; i++) {
            int other = column.nonZeros[i];
            double entry = column.values[other];
            norms[other] = Math.max(norms[other] + entry * (entry * newNorm - 2 * products[other]), LEAST_NORM);
        }
        norms[position] = newNorm;
        work += 4L * size + (long) row.count * Math.min(column.count, size / VECTOR_WIDTH);
    }

    /** Remembers the present state. Only what later changes is copied. */
    void save() {
        System.arraycopy(norms, 0, savedNorms, 0, size);
        saving = true;
    }

    void restore() {
        for (int constraint = 0; constraint < size; constraint++) {
            if (saved[constraint]) {
                double[] changed = entries[constraint];
                entries[constraint] = savedEntries[constraint];
                savedEntries[constraint] = changed;
                saved[constraint] = false;
            }
        }
        System.arraycopy(savedNorms, 0, norms, 0, size);
        saving = false;
    }

    private double[] writable(int constraint) {
        double[] line = entries[constraint];
        if (saving && !saved[constraint]) {
            if (savedEntries[constraint].length == 0) {
                savedEntries[constraint] = new double[line.length];
            }
            System.arraycopy(line, 0, savedEntries[constraint], 0, size);
            saved[constraint] = true;
        }
        return line;
    }

    private void eliminate(double[] line, double factor) {
        double[] sums = products;
        double[] entering = column.values;
        for (int position = 0; position < size; position++) {
            double old = line[position];
            sums[position] += factor * old;
            line[position] = old - factor * entering[position];
        }
    }

    private void addScaled(double[] target, double factor, double[] source) {
        for (int i = 0; i < size; i++) {
            target[i] += factor * source[i];
        }
    }
}
