package dev.gridsolve.order.cut;

import dev.gridsolve.order.lp.SparseRow;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Finds violated {0, ½} Chvátal-Gomory cuts (Caprara and Fischetti 1996), which include the combs and the odd closed
 * alternating trails.
 *
 * <p>If some lower bounds add up to an odd number, then half their sum can be rounded up on both sides. That cuts off
 * the solution if the <em>waste</em> is less than 1: the flow on arcs with an odd coefficient, plus the slack of the
 * bounds. Gaussian elimination modulo 2 looks for such sums, by cancelling the most wasteful terms first.
 */
final class ZeroHalfCuts {
    private static final double NEGLIGIBLE = 1e-6;
    private static final double MOST_WASTE = 0.8;
    private static final int MOST_CUTS = 12;

    /** One of the {@link #sums}. The more violated and the shorter it is, the greater its merit. */
    private record Choice(int sum, double merit) {}

    private final LinearRelaxation relaxation;
    private final List<Constraint> bounds = new ArrayList<>();

    /** The terms are the arcs in use and the slack of each bound. Their bits are in order of falling waste. */
    private final double[] wasteOfBit;

    private final int[] bitOfTerm;
    private final int arcCount;

    /** The bit that is set in a sum whose bounds add up to an odd number. */
    private final int oddBit;

    /** Bit sets, as bare words: with {@code BitSet} a whole proof takes a tenth longer. */
    private final long[][] sums;

    ZeroHalfCuts(LinearRelaxation relaxation) {
        this.relaxation = relaxation;
        List<Constraint> constraints = relaxation.constraints();
        double[] flows = relaxation.flows();
        arcCount = flows.length;
        double[] wastes = Arrays.copyOf(flows, arcCount + constraints.size());
        for (Constraint constraint : constraints) {
            double slack = constraint.row.sum(flows) - (double) constraint.least;
            if (constraint.role != Constraint.Role.DECISION && slack < MOST_WASTE) {
                wastes[arcCount + bounds.size()] = Math.max(slack, 0);
                bounds.add(constraint);
            }
        }
        bitOfTerm = new int[arcCount + bounds.size()];
        wasteOfBit = numberTerms(wastes);
        oddBit = wasteOfBit.length;
        sums = new long[bounds.size()][];
        Arrays.setAll(sums, this::bitsOf);
    }

    /** Adds the most violated cuts, and tells whether there were any. */
    boolean separate() {
        int pivots = 0;
        for (int bit = 0; bit < oddBit && wasteOfBit[bit] > NEGLIGIBLE; bit++) {
            pivots += eliminate(bit, pivots) ? 1 : 0;
        }
        List<Choice> violated = new ArrayList<>();
        for (int i = 0; i < sums.length; i++) {
            double waste = has(sums[i], oddBit) ? waste(sums[i]) : 1;
            if (waste < MOST_WASTE) {
                violated.add(new Choice(i, (1 - waste) / Math.sqrt(size(sums[i]))));
            }
        }
        violated.sort(Comparator.comparingDouble(choice -> -choice.merit));

        for (Choice choice : violated.subList(0, Math.min(MOST_CUTS, violated.size()))) {
            addHalfOf(sums[choice.sum]);
        }
        return !violated.isEmpty();
    }

    private double[] numberTerms(double[] wastes) {
        long[] order = new long[bitOfTerm.length];
        int count = 0;
        for (int term = 0; term < bitOfTerm.length; term++) {
            if (term >= arcCount || wastes[term] > NEGLIGIBLE) {
                order[count++] = (long) -Float.floatToIntBits((float) wastes[term]) << Integer.SIZE | term;
            }
        }
        Arrays.sort(order, 0, count);
        Arrays.fill(bitOfTerm, -1);
        double[] sorted = new double[count];
        for (int bit = 0; bit < count; bit++) {
            bitOfTerm[(int) order[bit]] = bit;
            sorted[bit] = wastes[(int) order[bit]];
        }
        return sorted;
    }

    private long[] bitsOf(int bound) {
        long[] bits = new long[oddBit / Long.SIZE + 1];
        SparseRow row = bounds.get(bound).row;
        for (int term = 0; term < row.length(); term++) {
            if (bitOfTerm[row.column(term)] >= 0 && row.coefficient(term) % 2 != 0) {
                set(bits, bitOfTerm[row.column(term)]);
            }
        }
        set(bits, bitOfTerm[arcCount + bound]);
        if (bounds.get(bound).least % 2 != 0) {
            set(bits, oddBit);
        }
        return bits;
    }

    /** Cancels a bit from all sums but one: the shortest that is not yet a pivot, which becomes the next. */
    private boolean eliminate(int bit, int pivots) {
        int shortest = -1;
        int leastSize = Integer.MAX_VALUE;
        for (int i = pivots; i < sums.length; i++) {
            if (has(sums[i], bit) && size(sums[i]) < leastSize) {
                leastSize = size(sums[i]);
                shortest = i;
            }
        }
        if (shortest < 0) {
            return false;
        }
        long[] pivot = sums[shortest];
        sums[shortest] = sums[pivots];
        sums[pivots] = pivot;
        for (int i = 0; i < sums.length; i++) {
            long[] bits = sums[i];
            if (i != pivots && has(bits, bit)) {
                for (int word = 0; word < bits.length; word++) {
                    bits[word] ^= pivot[word];
                }
            }
        }
        return true;
    }

    private double waste(long[] bits) {
        double waste = 0;
        for (int word = 0; word < bits.length && waste < 1; word++) {
            for (long rest = bits[word]; rest != 0; rest &= rest - 1) {
                int bit = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                waste += bit == oddBit ? 0 : wasteOfBit[bit];
            }
        }
        return waste;
    }

    private void addHalfOf(long[] bits) {
        int[] coefficients = new int[arcCount];
        long total = 0;
        for (int i = 0; i < bounds.size(); i++) {
            if (has(bits, bitOfTerm[arcCount + i])) {
                SparseRow row = bounds.get(i).row;
                for (int term = 0; term < row.length(); term++) {
                    coefficients[row.column(term)] += row.coefficient(term);
                }
                total += bounds.get(i).least;
            }
        }
        SparseRow terms = new SparseRow();
        for (int arc = 0; arc < arcCount; arc++) {
            int half = (coefficients[arc] + 1) >> 1;
            if (half != 0) {
                terms.add(arc, half);
            }
        }
        relaxation.addCut(new Quantity.Sum(relaxation.network(), terms), (total + 1) >> 1);
    }

    private static int size(long[] bits) {
        int size = 0;
        for (long word : bits) {
            size += Long.bitCount(word);
        }
        return size;
    }

    private static boolean has(long[] bits, int bit) {
        return (bits[bit >>> 6] & (1L << bit)) != 0;
    }

    private static void set(long[] bits, int bit) {
        bits[bit >>> 6] |= 1L << bit;
    }
}
