package dev.gridsolve.order.lp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gridsolve.order.lp.DualSimplex.Status;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Each claim is held against duality: the duals must prove an optimum, and the ray must prove infeasibility. */
class DualSimplexTest {
    private static final double NO_CUTOFF = Double.POSITIVE_INFINITY;
    private static final double TOLERANCE = 1e-6;
    private static final int COLUMNS = 8;
    private static final int LIMIT = 3;

    private record Range(SparseRow row, int least, int most) {}

    @Example
    void halfOfEachCornerCoversATriangle() {
        Tableau tableau = triangle();
        assertThat(new DualSimplex(tableau, Budget.unlimited()).solve(NO_CUTOFF))
                .isEqualTo(Status.OPTIMAL);
        assertThat(tableau.objective()).isCloseTo(1.5, within(TOLERANCE));
    }

    @Example
    void itEndsAtTheCutoffOrWithTheBudget() {
        assertThat(new DualSimplex(triangle(), Budget.unlimited()).solve(0.5)).isEqualTo(Status.CUT_OFF);
        assertThat(new DualSimplex(triangle(), Limits.NONE.withStates(1).start()).solve(NO_CUTOFF))
                .isEqualTo(Status.STOPPED);
    }

    @Example
    void aProbeGivesTheCostOfABranchAndLeavesNoTrace() {
        Tableau tableau = triangle();
        SparseRow corner = new SparseRow().add(0, 1);
        tableau.add(corner, 0, 1);
        DualSimplex simplex = new DualSimplex(tableau, Budget.unlimited());
        simplex.solve(NO_CUTOFF);
        assertThat(simplex.probe(corner, 1, 1, 9, 10)).isCloseTo(2, within(TOLERANCE));
        assertThat(simplex.probe(corner, 0, 0, 9, 10)).isCloseTo(2, within(TOLERANCE));
        assertThat(tableau.value(corner)).isCloseTo(0.5, within(TOLERANCE));
    }

    @Property(seed = "1", tries = 200)
    void everyClaimHasItsProofWhileRowsComeAndGo(@ForAll long seed) {
        SplitMix random = new SplitMix(seed);
        double[] costs = new double[COLUMNS];
        Arrays.setAll(costs, column -> random.nextInt(20) - 5);
        int[] limits = new int[COLUMNS];
        Arrays.fill(limits, LIMIT);
        Tableau tableau = new Tableau(costs, limits, 2);
        DualSimplex simplex = new DualSimplex(tableau, Budget.unlimited());
        List<Range> ranges = new ArrayList<>();
        for (int step = 0; step < 12; step++) {
            Range added = range(random);
            ranges.add(added);
            tableau.add(added.row(), added.least(), added.most());
            if (step % 5 == 4) {
                tableau.refresh(Budget.unlimited());
            }
            if (simplex.solve(NO_CUTOFF) == Status.INFEASIBLE) {
                double[] ray = ranges.stream()
                        .mapToDouble(range -> simplex.ray(range.row()))
                        .toArray();
                assertThat(dualBound(new double[COLUMNS], ranges, ray)).isGreaterThan(TOLERANCE);
                return;
            }
            assertOptimal(tableau, costs, ranges);
            SparseRow drawn = ranges.get(random.nextInt(ranges.size())).row();
            if (!tableau.isBinding(drawn)) {
                tableau.remove(drawn);
                ranges.removeIf(range -> range.row().equals(drawn));
            }
        }
    }

    private static void assertOptimal(Tableau tableau, double[] costs, List<Range> ranges) {
        double[] values = tableau.solution();
        for (double value : values) {
            assertThat(value).isBetween(-TOLERANCE, LIMIT + TOLERANCE);
        }
        for (Range range : ranges) {
            assertThat(range.row().sum(values)).isBetween(range.least() - TOLERANCE, range.most() + TOLERANCE);
        }
        double[] duals =
                ranges.stream().mapToDouble(range -> tableau.dual(range.row())).toArray();
        assertThat(dualBound(costs, ranges, duals)).isCloseTo(tableau.objective(), within(TOLERANCE));
    }

    /** No feasible values cost less, whatever the multipliers. */
    private static double dualBound(double[] costs, List<Range> ranges, double[] multipliers) {
        double[] reduced = costs.clone();
        double bound = 0;
        for (int i = 0; i < multipliers.length; i++) {
            Range range = ranges.get(i);
            bound += multipliers[i] * (multipliers[i] > 0 ? range.least() : range.most());
            for (int term = 0; term < range.row().length(); term++) {
                reduced[range.row().column(term)] -=
                        multipliers[i] * range.row().coefficient(term);
            }
        }
        return bound + LIMIT * Arrays.stream(reduced).filter(cost -> cost < 0).sum();
    }

    private static Range range(SplitMix random) {
        int[] columns = IntStream.range(0, COLUMNS)
                .filter(column -> random.nextInt(3) > 0)
                .toArray();
        SparseRow row = new SparseRow();
        IntStream.of(columns).forEach(column -> row.add(column, random.nextInt(6) - 2));
        int least = random.nextInt(7);
        return new Range(row, least, least + random.nextInt(6));
    }

    private static Tableau triangle() {
        Tableau tableau = new Tableau(new double[] {1, 1, 1}, new int[] {1, 1, 1}, 3);
        for (int side = 0; side < 3; side++) {
            tableau.add(new SparseRow().add(side, 1).add((side + 1) % 3, 1), 1, 2);
        }
        return tableau;
    }
}
