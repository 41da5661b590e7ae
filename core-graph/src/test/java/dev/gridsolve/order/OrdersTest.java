package dev.gridsolve.order;

import static dev.gridsolve.order.OrderProblem.FORBIDDEN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.order.OrderResult.Feasible;
import dev.gridsolve.order.OrderResult.Impossible;
import dev.gridsolve.order.OrderResult.Optimal;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Limits;
import dev.gridsolve.search.Stop;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class OrdersTest {
    private static final int[][] LINE = Problems.line(0, 1, 3, -2);
    private static final int X = FORBIDDEN;

    @Test
    void anOpenRouteLeavesTheLongSideForLast() {
        assertThat(solve(OrderProblem.open(LINE))).isEqualTo(new Optimal(List.of(3, 1, 2), 7));
    }

    @Test
    void theEndCanBeTheStartOrATargetOrAnExit() {
        assertThat(solve(OrderProblem.closed(LINE)).lowerBound()).isEqualTo(10);
        assertThat(solve(OrderProblem.open(LINE).endingAt(3)).lowerBound()).isEqualTo(8);
        assertThat(solve(OrderProblem.open(LINE).withFinishCosts(new int[] {0, 0, X, 5})))
                .isEqualTo(new Optimal(List.of(3, 2, 1), 9));
    }

    @Test
    void oneNodeOfEachGroupIsVisited() {
        assertThat(solve(OrderProblem.open(LINE).withGroups(new int[] {0, 1, 2, 2})))
                .isEqualTo(new Optimal(List.of(1, 2), 3));
    }

    @Test
    void aHeavyTargetIsWorthADetour() {
        assertThat(solve(OrderProblem.open(LINE).withWeights(new int[] {0, 1, 9, 0})))
                .isEqualTo(new Optimal(List.of(1, 2, 3), 8 + 1 + 9 * 3));
    }

    @Test
    void withNoTargetOnlyTheFinishCounts() {
        OrderProblem problem = OrderProblem.closed(new int[][] {{7}});

        assertThat(solve(problem)).isEqualTo(new Optimal(List.of(), 0));
        assertThat(solve(problem.withFinishCosts(new int[] {4}))).isEqualTo(new Optimal(List.of(), 4));
        assertThat(solve(problem.withFinishCosts(new int[] {X}))).isEqualTo(new Impossible(List.of()));
    }

    @Test
    void anImpossibleProblemNamesItsCause() {
        int[][] unreachable = {{0, 1, X}, {1, 0, X}, {1, 1, 0}};
        int[][] twoPits = {{0, 1, 1, 1}, {1, 0, 1, 1}, {X, X, 0, X}, {X, X, X, 0}};

        assertThat(solve(OrderProblem.open(unreachable))).isEqualTo(new Impossible(List.of(2)));
        assertThat(solve(OrderProblem.open(twoPits))).isEqualTo(new Impossible(List.of(2, 3)));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aHubThatWouldBeNeededTwiceIsProvenImpossible(int weight) {
        int size = 40;
        int[][] costs = new int[size][size];
        for (int from = 0; from < size; from++) {
            int tail = from;
            Arrays.setAll(costs[from], to -> tail <= 1 || to == 1 || tail % 4 == to % 4 ? 1 : X);
        }
        int[] weights = new int[size];
        Arrays.fill(weights, weight);

        assertThat(solve(OrderProblem.open(costs).withWeights(weights))).isEqualTo(new Impossible(List.of()));
    }

    @Test
    void aLongLineIsWalkedToItsNearEndFirst() {
        int[] places = new int[150];
        Arrays.setAll(places, node -> node % 3 == 0 ? -node : node);

        assertThat(solve(OrderProblem.open(Problems.line(places))))
                .isInstanceOfSatisfying(
                        Optimal.class, best -> assertThat(best.cost()).isEqualTo(2 * 147 + 149));
    }

    @Test
    void manyAlternativesStillGetAGoodBoundEarly() {
        int[] places = new int[201];
        int[] groups = new int[places.length];
        Arrays.setAll(groups, node -> (node + 19) / 20);
        // Five pairs of groups, 100 apart, so that the cheapest arcs say little about the length.
        Arrays.setAll(places, node -> (groups[node] + 1) / 2 * 100 + node % 2);
        OrderProblem problem = OrderProblem.open(Problems.line(places)).withGroups(groups);

        assertThat(Orders.solve(problem, Limits.NONE.withStates(1100).start()).lowerBound())
                .isBetween(495L, 500L);
    }

    @ParameterizedTest
    @EnumSource
    void anOrderIsReadyEvenIfCancelledAtOnce(OrderMethod method) {
        int[][] drops = Problems.line(0, 5, 1, 9, 2, 7, 3);
        for (int low : new int[] {2, 4}) {
            Arrays.setAll(drops[low], to -> to == 2 || to == 4 ? 1 : X);
        }

        OrderResult result = Orders.solve(
                OrderProblem.open(drops),
                method,
                Limits.NONE.withCancellation(() -> true).start());

        assertThat(result)
                .isInstanceOfSatisfying(
                        Feasible.class, found -> assertThat(found.stop()).isEqualTo(Stop.INTERRUPTED));
    }

    @ParameterizedTest
    @EnumSource(names = {"HELD_KARP", "BRANCH_AND_BOUND"})
    void tablesThatDoNotFitLeaveAnOrderFromLocalSearch(OrderMethod method) {
        OrderProblem problem = OrderProblem.closed(Problems.arbitrary(new SplitMix(1), 20, 1000, 0));
        long optimum = solve(problem).lowerBound();

        OrderResult result =
                Orders.solve(problem, method, Limits.NONE.withBytes(1000).start());

        assertThat(result).isInstanceOfSatisfying(Feasible.class, found -> {
            assertThat(found.stop()).isEqualTo(Stop.MEMORY);
            assertThat(found.cost()).isEqualTo(optimum);
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void equalLimitsOnStatesGiveEqualResults(boolean weighted) {
        OrderProblem problem = Problems.any(3, 70, weighted);
        Limits limits = Limits.NONE.withStates(400);

        assertThat(Orders.solve(problem, limits.start())).isEqualTo(Orders.solve(problem, limits.start()));
    }

    /** In floating point, sums this large drift by several units before the basis is inverted again. */
    @ParameterizedTest
    @ValueSource(longs = {23_999, 29_331, 30_013, 89_657})
    void costsNearTheLimitOfIntAreStillProven(long seed) {
        OrderProblem problem = Problems.any(seed, 10, false);

        assertThat(Orders.solve(problem, OrderMethod.BRANCH_AND_BOUND, Budget.unlimited()))
                .isEqualTo(Orders.solve(problem, OrderMethod.HELD_KARP, Budget.unlimited()));
    }

    @ParameterizedTest
    @EnumSource
    void methodsAreFoundByName(OrderMethod method) {
        assertThat(OrderMethod.named(method.id())).isEqualTo(method);
    }

    private static OrderResult solve(OrderProblem problem) {
        return Orders.solve(problem, Budget.unlimited());
    }
}
