package dev.gridsolve.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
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
