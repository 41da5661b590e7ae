package dev.gridsolve.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.random.SplitMix;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SearchPropertiesTest {
    @Property(seed = "1", tries = 1500)
    void everyAlgorithmAgreesWithFloydWarshall(@ForAll long seed, @ForAll Search search) {
        RandomGraph graph = new RandomGraph(seed, search == Search.BREADTH_FIRST);
        Outcome<PackedPath> outcome = search.run(graph.space());
        if (graph.distance[0][graph.goal] == RandomGraph.UNREACHABLE) {
            assertThat(outcome).isInstanceOf(Outcome.Exhausted.class);
        } else {
            Outcome.Found<PackedPath> found = outcome.orElseThrow();
            assertThat(found.cost()).isEqualTo(graph.distance[0][graph.goal]).isEqualTo(graph.costOf(found.path()));
        }
    }

    /** Large enough for batches and for IDA*'s table, with free edges and an estimate that is not consistent. */
    @Property(seed = "5", tries = 60)
    void largeSearchesAgreeWithRelaxingEveryEdge(@ForAll long seed) {
        SplitMix random = new SplitMix(seed);
        int[][] next = new int[3000][3];
        int[][] costs = new int[next.length][3];
        for (int node = 0; node < next.length; node++) {
            Arrays.setAll(next[node], edge -> random.nextInt(next.length));
            Arrays.setAll(costs[node], edge -> random.nextInt(4));
        }
        long[] toGoal = new long[next.length];
        Arrays.fill(toGoal, RandomGraph.UNREACHABLE);
        toGoal[1] = 0;
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int edge = 0; edge < 3 * next.length; edge++) {
                long beyond = toGoal[next[edge / 3][edge % 3]];
                if (beyond != RandomGraph.UNREACHABLE && beyond + costs[edge / 3][edge % 3] < toGoal[edge / 3]) {
                    toGoal[edge / 3] = beyond + costs[edge / 3][edge % 3];
                    changed = true;
                }
            }
        }
        long[] estimates = Arrays.stream(toGoal)
                .map(cost -> random.nextInt((int) Math.min(cost, 20) / 2 + 1))
                .toArray();
        Problem<Integer> problem = Problem.of(
                0,
                (node, edges) -> {
                    for (int edge = 0; edge < 3; edge++) {
                        edges.add(next[node][edge], costs[node][edge]);
                    }
                },
                node -> node == 1,
                node -> estimates[node]);
        for (Search search : List.of(Search.DIJKSTRA, Search.A_STAR, Search.IDA_STAR)) {
            assertThat(search.run(problem) instanceof Outcome.Found<?> found ? found.cost() : RandomGraph.UNREACHABLE)
                    .as("%s", search)
                    .isEqualTo(toGoal[0]);
        }
    }

    @Property(seed = "2", tries = 500)
    void aStoppedSearchGivesATrueBound(@ForAll long seed, @ForAll Search search) {
        RandomGraph graph = new RandomGraph(seed, search == Search.BREADTH_FIRST);
        Outcome<PackedPath> outcome =
                search.run(graph.space(), Limits.NONE.withStates(4).start());
        long best = graph.distance[0][graph.goal];
        assertThat(outcome.statistics().expanded()).isLessThanOrEqualTo(4);
        if (outcome instanceof Outcome.Stopped<PackedPath> stopped) {
            assertThat(stopped.lowerBound()).isLessThanOrEqualTo(best);
        } else {
            assertThat(outcome instanceof Outcome.Found<PackedPath> found ? found.cost() : RandomGraph.UNREACHABLE)
                    .isEqualTo(best);
        }
    }

    @Property(seed = "3", tries = 300)
    void doomedStatesAreProvenAtEveryStage(@ForAll long seed) {
        RandomGraph truth = new RandomGraph(seed, true);
        StateGraph graph = new StateGraph(truth.space());
        boolean complete = false;
        while (!complete) {
            complete = graph.explore(Limits.NONE.withStates(5).start()).isEmpty();
            BitSet doomed = graph.doomed();
            for (int node = 0; node < graph.size(); node++) {
                if (complete || doomed.get(node)) {
                    boolean lost = truth.distance[truth.node(graph.state(node))][truth.goal] == RandomGraph.UNREACHABLE;
                    assertThat(doomed.get(node)).isEqualTo(lost);
                }
            }
        }
    }

    @Property(seed = "4", tries = 100)
    void theAuditPassesTrueEstimates(@ForAll long seed) {
        assertThat(EstimateAudit.find(new RandomGraph(seed, false).space(), Budget.unlimited()))
                .isEmpty();
    }
}
