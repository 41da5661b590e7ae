package dev.gridsolve.order.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.order.OrderProblem;
import dev.gridsolve.order.Problems;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ReductionBoundTest {
    @Property(seed = "1", tries = 200)
    void noTourIsCheaper(@ForAll long seed, @ForAll boolean weighted) {
        OrderProblem problem = Problems.any(seed, 7, weighted);
        assertThat(ReductionBound.of(Problems.instance(problem))).isLessThanOrEqualTo(Problems.optimum(problem));
    }

    @Example
    void itIsExactWhereOnlyTheHeadOfAnArcCounts() {
        int[] entries = {0, 4, 1, 6};
        OrderProblem problem = OrderProblem.open(new int[][] {entries, entries, entries, entries})
                .withWeights(new int[] {0, 1, 1, 3});
        assertThat(ReductionBound.of(Problems.instance(problem)))
                .isEqualTo(11 + 1 + 3 * 7 + 11)
                .isEqualTo(Problems.optimum(problem));
    }
}
