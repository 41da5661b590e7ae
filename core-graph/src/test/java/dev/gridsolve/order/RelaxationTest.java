package dev.gridsolve.order;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.order.lp.Row;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Local search finds most small optima, which would hide a bound that is too high. So bounds are checked alone. */
class RelaxationTest {
    private final Budget budget = Budget.unlimited();

    @Example
    void onALineOnlyTheArcsBetweenNeighboursAreKept() {
        int[][] costs = Problems.line(0, 2, 3, 7, 8, 10, 15, 16, 20, 21);
        for (int[] row : costs) {
            Arrays.setAll(row, to -> row[to] + 1);
        }

        Network network = new Passages(OrderProblem.open(costs), budget).network();

        assertThat(Arrays.copyOfRange(network.heads, network.firstOut[4], network.firstOut[5]))
                .containsExactly(0, 3, 5);
    }

    @Example
    void parityCutsRaiseTheBound() {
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
        Passages passages = new Passages(problem, budget);
        Network network = passages.network();
        List<Constraint> rules = new Relaxation(problem, passages, network, budget).constraints();
        List<Row> rows = rules.stream().map(rule -> rule.row).toList();
        int[] costs = IntStream.range(0, network.arcs())
                .map(arc -> passages.cost(network.tails[arc], network.heads[arc]))
                .toArray();
        SplitMix random = new SplitMix(seed);
        double scale = Math.pow(10, random.nextInt(4) == 0 ? random.nextInt(20) : 0);
        double[] duals = rules.stream()
                .mapToDouble(rule -> scale * (random.nextDouble() - 0.2))
                .toArray();

        long bound = Certificate.ofCost(network, costs, rules, rows, duals).bound();

        assertThat(bound + passages.totalToll()).isLessThanOrEqualTo(Problems.optimum(problem));
    }

    @Property(seed = "3", tries = 200)
    void theBeamFindsTheBestWeightedTourUnaided(@ForAll long seed) {
        OrderProblem problem = Problems.any(seed, 8, true);
        SplitMix random = new SplitMix(seed);
        Loads loads = new Loads(problem, 1 + random.nextInt(60));
        LatencyBound table = new LatencyBound(problem, loads, random.nextInt(6));
        long[] prizes = new long[problem.targets() + 1];
        Arrays.setAll(prizes, group -> group == 0 ? 0 : random.nextInt(2000) - 500);
        table.fill(prizes, budget);
        Incumbent best = new Incumbent(problem);

        new LatencyBeam(problem, loads, table, best, budget).run(Integer.MAX_VALUE);

        assertThat(best.cost()).isEqualTo(Problems.optimum(problem));
        assertThat(table.bound()).isLessThanOrEqualTo(best.cost());
    }

    private long rootBound(OrderProblem problem, int parityRounds) {
        Passages passages = new Passages(problem, budget);
        Relaxation relaxation = new Relaxation(problem, passages, passages.network(), budget);
        new Cutting(problem, relaxation).tighten(problem.longestTour() - passages.totalToll(), parityRounds);
        long bound = relaxation.certify(passages.network()).bound();
        return bound == Incumbent.NONE ? bound : bound + passages.totalToll();
    }
}
