package dev.gridsolve.order;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.search.Budget;
import java.util.List;
import org.junit.jupiter.api.Test;

class OrdersTest {
    private static final int[][] LINE = {{0, 1, 3, 2}, {1, 0, 2, 3}, {3, 2, 0, 5}, {2, 3, 5, 0}};

    @Test
    void anOpenRouteLeavesTheLongSideForLast() {
        assertThat(Orders.solve(OrderProblem.open(LINE), Budget.unlimited()))
                .isEqualTo(new OrderResult.Optimal(List.of(3, 1, 2), 7));
    }
}
