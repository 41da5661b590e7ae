package dev.gridsolve.order;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Limits;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Held-Karp is checked against trying every order, and the other methods against Held-Karp. */
class ExactnessTest {
    @Property(seed = "1", tries = 300)
    void heldKarpFindsTheBestOfAllOrders(
            @ForAll long seed, @ForAll @IntRange(max = 5) int targets, @ForAll boolean weighted) {
        OrderProblem problem = Problems.any(seed, targets, weighted);

        assertProven(problem, OrderMethod.HELD_KARP, bestByEnumeration(problem, new int[targets + 1], 1));
    }

    @Property(seed = "2", tries = 400)
    void branchAndBoundAgreesWithHeldKarp(
            @ForAll long seed, @ForAll @IntRange(max = 12) int targets, @ForAll boolean weighted) {
        OrderProblem problem = Problems.any(seed, targets, weighted);

        assertProven(problem, OrderMethod.BRANCH_AND_BOUND, Problems.optimum(problem));
    }

    @Property(seed = "3", tries = 400)
    void whatIsClaimedAtALimitIsTrue(
            @ForAll long seed,
            @ForAll OrderMethod method,
            @ForAll @IntRange(max = 400) int states,
            @ForAll boolean weighted) {
        OrderProblem problem = Problems.any(seed, 10, weighted);
        long optimum = Problems.optimum(problem);

        OrderResult result =
                Orders.solve(problem, method, Limits.NONE.withStates(states).start());

        assertThat(result.lowerBound()).isBetween(0L, optimum);
        if (result instanceof OrderResult.Found found) {
            assertThat(found.cost()).isEqualTo(problem.cost(found.order()));
        }
    }

    /** Too large for a quick Held-Karp, but other numbers for the nodes send the search another way to the same cost. */
    @Property(seed = "4", tries = 40)
    void theOptimumDoesNotDependOnHowNodesAreNumbered(@ForAll long seed) {
        OrderProblem problem = Problems.any(seed, 18, false);
        int[] shuffled = IntStream.range(1, problem.size()).toArray();
        new SplitMix(seed).shuffle(shuffled);
        int[] old = IntStream.concat(IntStream.of(0), IntStream.of(shuffled)).toArray();
        int[][] costs = IntStream.of(old)
                .mapToObj(from -> IntStream.of(old)
                        .map(to -> problem.instance.costs[from][to])
                        .toArray())
                .toArray(int[][]::new);
        OrderProblem renumbered = OrderProblem.closed(costs)
                .withGroups(IntStream.of(old)
                        .map(node -> problem.instance.groupOf[node])
                        .toArray());

        assertProven(
                renumbered,
                OrderMethod.AUTO,
                Orders.solve(problem, Budget.unlimited()).lowerBound());
    }

    private static void assertProven(OrderProblem problem, OrderMethod method, long optimum) {
        OrderResult result = Orders.solve(problem, method, Budget.unlimited());
        if (optimum == Long.MAX_VALUE) {
            assertThat(result).isInstanceOf(OrderResult.Impossible.class);
        } else {
            assertThat(result).isInstanceOfSatisfying(OrderResult.Optimal.class, optimal -> {
                assertThat(optimal.cost()).isEqualTo(optimum);
                assertThat(problem.cost(optimal.order())).isEqualTo(optimum);
            });
        }
    }

    private static long bestByEnumeration(OrderProblem problem, int[] tour, int placed) {
        if (placed == tour.length) {
            return problem.instance.tourCost(tour);
        }
        long best = Long.MAX_VALUE;
        for (int node = 1; node < problem.size(); node++) {
            int group = problem.instance.groupOf[node];
            if (IntStream.of(tour).limit(placed).noneMatch(earlier -> problem.instance.groupOf[earlier] == group)) {
                tour[placed] = node;
                best = Math.min(best, bestByEnumeration(problem, tour, placed + 1));
            }
        }
        return best;
    }
}
