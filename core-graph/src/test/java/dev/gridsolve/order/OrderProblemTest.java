package dev.gridsolve.order;

import static dev.gridsolve.order.OrderProblem.FORBIDDEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class OrderProblemTest {
    private final OrderProblem problem = OrderProblem.open(Problems.line(0, 1, 3));

    @Test
    void costsMayAddUpToMoreThanAnInt() {
        int large = FORBIDDEN - 1;
        OrderProblem tour = OrderProblem.closed(new int[][] {{0, large}, {large, 0}});

        assertThat(tour.cost(List.of(1))).isEqualTo(2L * large);
    }

    @Test
    void laterChangesToTheArraysHaveNoEffect() {
        int[][] costs = Problems.line(0, 4);
        int[] weights = {0, 1};
        OrderProblem copy = OrderProblem.open(costs).withWeights(weights);
        costs[0][1] = 9;
        weights[1] = 9;

        assertThat(copy.cost(List.of(1))).isEqualTo(8);
        assertThat(costs[1][0]).isEqualTo(4);
    }

    @Test
    void badMatricesAreRefused() {
        assertRefused(() -> OrderProblem.open(new int[0][]), "from 1 to 8192 nodes");
        assertRefused(() -> OrderProblem.open(new int[OrderProblem.MAX_NODES + 1][]), "from 1 to 8192 nodes");
        assertRefused(() -> OrderProblem.open(new int[][] {{0, 1}, {0}}), "square");
        assertRefused(() -> OrderProblem.open(new int[][] {{0, -1}, {1, 0}}), "negative");
        assertRefused(() -> problem.withFinishCosts(new int[2]), "one finish cost for each node");
        assertRefused(() -> problem.endingAt(0), "must be a target");
    }

    @Test
    void badGroupsAndWeightsAreRefused() {
        assertRefused(() -> problem.withGroups(new int[] {0, 0, 1}), "alone in group 0");
        assertRefused(() -> problem.withGroups(new int[] {0, 2, 2}), "no gap");
        assertRefused(() -> problem.withGroups(new int[] {0, 1, 7}), "no gap");
        assertRefused(() -> problem.withWeights(new int[] {0, 1, -1}), "negative");
        assertRefused(() -> problem.withWeights(new int[] {0, 1, 2}).withGroups(new int[] {0, 1, 1}), "weigh the same");
        assertRefused(() -> problem.withWeights(new int[] {0, FORBIDDEN, FORBIDDEN}), "add up to at most");
        assertRefused(
                () -> OrderProblem.open(Problems.line(0, 1 << 30)).withWeights(new int[] {0, 1 << 24}), "too large");
    }

    @Test
    void onlyWholeAllowedOrdersHaveACost() {
        assertRefused(() -> problem.cost(List.of(1)), "must have 2 nodes");
        assertRefused(() -> problem.cost(List.of(1, 1)), "each target once");
        assertRefused(() -> problem.endingAt(1).cost(List.of(1, 2)), "forbidden");
    }

    private static void assertRefused(ThrowingCallable call, String reason) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(reason);
    }
}
