package dev.gridsolve.path;

import dev.gridsolve.path.jump.JumpSearch;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.search.Searcher;
import dev.gridsolve.path.subgoal.Hierarchy;
import dev.gridsolve.path.subgoal.HierarchySearch;
import dev.gridsolve.path.subgoal.HubLabels;
import dev.gridsolve.path.subgoal.HubSearch;
import dev.gridsolve.path.subgoal.LandmarkBound;
import dev.gridsolve.path.subgoal.SubgoalGraph;
import dev.gridsolve.path.subgoal.Subgoals;
import dev.gridsolve.search.Budget;
import java.util.Optional;
import java.util.function.Supplier;

/** Builds the index of a fixed grid's corners that suits its walls and the number of queries. */
final class CornerIndexes {
    /**
     * Slanted walls give each corner more links than this. Contraction then stalls, while jumps pass most of them by.
     */
    private static final double MAX_LINKS_TO_CONTRACT = 7.5;

    private static final int MIN_LANDMARKS = 4;
    private static final int MAX_LANDMARKS = 16;

    /** About one query in this many reads any one edge of a core. */
    private static final int QUERIES_PER_READ = 50;

    private static final int MIN_QUERIES_TO_LABEL = 50_000;
    private static final int MAX_CELLS_PER_QUERY = 5;
    private static final int MIN_QUERIES_PER_SUBGOAL = 5;

    /** The expansions that hub labels may take for each query, before they are given up. */
    private static final long LABELLING_PER_QUERY = 1500;

    private CornerIndexes() {}

    static boolean wantsHubs(CostMap map, int subgoals, int queries) {
        return queries >= Math.max(MIN_QUERIES_TO_LABEL, map.openCells / MAX_CELLS_PER_QUERY)
                && subgoals <= queries / MIN_QUERIES_PER_SUBGOAL;
    }

    static Supplier<Searcher> build(CostMap map, Subgoals subgoals, int queries, Budget budget) {
        SubgoalGraph graph = SubgoalGraph.of(map, subgoals, budget);
        if (wantsHubs(map, graph.size(), queries)) {
            Optional<HubLabels> labels =
                    HubLabels.tryToMake(map, subgoals, graph, queries * LABELLING_PER_QUERY, budget);
            if (labels.isPresent()) {
                return () -> new HubSearch(map, labels.get());
            }
        }
        int count = Math.max(MIN_LANDMARKS, Math.min((int) Math.sqrt(queries) / 3, MAX_LANDMARKS));
        if (graph.capacity() <= MAX_LINKS_TO_CONTRACT * graph.size()) {
            Hierarchy hierarchy = new Hierarchy(graph, count + queries / QUERIES_PER_READ, budget);
            var bounds = LandmarkBound.measure(hierarchy.graph, hierarchy.coreSize, map.areas(), count, budget);
            return () -> new HierarchySearch(map, subgoals, hierarchy, bounds.get());
        }
        var bounds = LandmarkBound.measure(graph, graph.size(), map.areas(), count / 2, budget);
        return () -> new JumpSearch(map, new JumpSearch.Guide(subgoals, bounds.get()));
    }
}
