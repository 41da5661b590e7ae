package dev.gridsolve.order.dp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.order.OrderProblem;
import dev.gridsolve.order.Problems;
import dev.gridsolve.order.model.Instance;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Local search finds most small optima, which would hide a bound that is too high. So bounds are checked alone. */
class NgRouteBoundTest {
    private final Budget budget = Budget.unlimited();

    @Property(seed = "3", tries = 200)
    void underAnyPrizesTheBeamFindsTheBestTourUnaided(@ForAll long seed) {
        OrderProblem problem = Problems.any(seed, 8, true);
        Instance instance = Problems.instance(problem);
        SplitMix random = new SplitMix(seed);
        Loads loads = new Loads(instance, 1 + random.nextInt(60));
        NgRouteBound table = new NgRouteBound(instance, loads, random.nextInt(6));
        long[] prizes = new long[problem.targets() + 1];
        Arrays.setAll(prizes, group -> group == 0 ? 0 : random.nextInt(2000) - 500);
        table.fill(prizes, budget);
        Incumbent<int[]> best = new Incumbent<>();
        new LatencyBeam(instance, loads, table, best, budget).run(Integer.MAX_VALUE);
        assertThat(best.cost()).isEqualTo(Problems.optimum(problem));
        assertThat(table.bound()).isLessThanOrEqualTo(best.cost());
    }

    @Property(seed = "4", tries = 50)
    void withEveryTargetRememberedAndExactLoadsTheBoundIsTheOptimum(@ForAll long seed) {
        OrderProblem problem = OrderProblem.open(Problems.arbitrary(new SplitMix(seed), 7, 50, 0))
                .withWeights(new int[] {0, 1, 2, 3, 1, 2, 3});
        Instance instance = Problems.instance(problem);
        NgRouteBound table = new NgRouteBound(instance, new Loads(instance, 12), 5);
        table.fill(new long[7], budget);
        assertThat(table.bound()).isEqualTo(Problems.optimum(problem));
    }
}
