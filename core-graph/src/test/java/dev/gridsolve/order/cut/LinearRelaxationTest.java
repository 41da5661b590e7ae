package dev.gridsolve.order.cut;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.order.OrderProblem;
import dev.gridsolve.order.Problems;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Local search finds most small optima, which would hide a bound that is too high. So bounds are checked alone. */
class LinearRelaxationTest {
    private final Budget budget = Budget.unlimited();

    @Example
    void onALineOnlyTheArcsBetweenNeighboursAreKept() {
        int[][] costs = Problems.line(0, 2, 3, 7, 8, 10, 15, 16, 20, 21);
        for (int[] row : costs) {
            Arrays.setAll(row, to -> row[to] + 1);
        }

        ArcSet network = new TransitiveReduction(Problems.instance(OrderProblem.open(costs)), budget).network();

        assertThat(network.outgoing.of(4).map(arc -> network.heads[arc])).containsExactly(0, 3, 5);
    }

    @Example
    void zeroHalfCutsRaiseTheBound() {
        long without = 0;
        long with = 0;
        for (int seed = 0; seed < 5; seed++) {
            OrderProblem problem = OrderProblem.closed(Problems.arbitrary(new SplitMix(seed), 25, 1000, 0));
            without += rootBound(problem, 0);
            with += rootBound(problem, 30);
        }

        assertThat(with).isGreaterThan(without);
    }

    @Property(seed = "1", tries = 300)
    void noCutRemovesTheBestTour(@ForAll long seed) {
        OrderProblem problem = Problems.any(seed, 11, false);

        assertThat(rootBound(problem, 30)).isLessThanOrEqualTo(Problems.optimum(problem));
    }

    @Property(seed = "2", tries = 200)
    void evenWrongMultipliersGiveATrueBound(@ForAll long seed) {
        OrderProblem problem = Problems.any(seed, 6, false);
        TransitiveReduction reduction = new TransitiveReduction(Problems.instance(problem), budget);
        ArcSet network = reduction.network();
        List<Constraint> rules =
                new LinearRelaxation(Problems.instance(problem), reduction, network, budget).constraints();

        int[] costs = IntStream.range(0, network.arcs())
                .map(arc -> reduction.cost(network.tails[arc], network.heads[arc]))
                .toArray();
        SplitMix random = new SplitMix(seed);
        double scale = Math.pow(10, random.nextInt(4) == 0 ? random.nextInt(20) : 0);
        double[] duals = rules.stream()
                .mapToDouble(rule -> scale * (random.nextDouble() - 0.2))
                .toArray();

        long bound = new Certificate(network, costs, false, rules, duals).bound();

        assertThat(bound + reduction.totalDetour()).isLessThanOrEqualTo(Problems.optimum(problem));
    }

    private long rootBound(OrderProblem problem, int zeroHalfRounds) {
        TransitiveReduction reduction = new TransitiveReduction(Problems.instance(problem), budget);
        LinearRelaxation relaxation =
                new LinearRelaxation(Problems.instance(problem), reduction, reduction.network(), budget);
        new CuttingPlanes(Problems.instance(problem), relaxation)
                .tighten(Problems.instance(problem).longestTour() - reduction.totalDetour(), zeroHalfRounds);
        long bound = relaxation.certify(reduction.network()).bound();
        return bound == Incumbent.INFINITE ? bound : bound + reduction.totalDetour();
    }
}
