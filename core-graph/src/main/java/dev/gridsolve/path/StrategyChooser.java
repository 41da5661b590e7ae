package dev.gridsolve.path;

import dev.gridsolve.path.jump.JumpSearch;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Numbering;
import dev.gridsolve.path.map.Points;
import dev.gridsolve.path.subgoal.Hierarchy;
import dev.gridsolve.path.subgoal.HierarchySearch;
import dev.gridsolve.path.subgoal.LandmarkBound;
import dev.gridsolve.path.subgoal.LandmarkDistances;
import dev.gridsolve.path.subgoal.SubgoalGraph;
import dev.gridsolve.path.subgoal.Subgoals;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;

/**
 * Chooses how much to work out ahead for a number of queries. It goes by counts and never by the clock, so the same
 * map always gets the same strategy, and with it the same paths.
 */
final class StrategyChooser {
    // What an index costs, in expansions of a search that has none.
    private static final long BUILDING_PER_SUBGOAL = 16;
    private static final long INDEXED_QUERY = 48;

    private static final int MAX_TRIALS = 16;
    private static final int QUERIES_PER_TRIAL = 8;
    private static final int MAX_DRAWS = 4096;

    /** Slanted walls give each corner more links than this. Contraction then stalls, while jumps pass most of them by. */
    private static final double MAX_LINKS_TO_CONTRACT = 7.5;

    /** About the most that building needs. */
    private static final long BYTES_PER_SUBGOAL = 500;

    private static final int MIN_LANDMARKS = 4;
    private static final int MAX_LANDMARKS = 16;

    /** About one query in this many reads any one edge of a core. */
    private static final int QUERIES_PER_READ = 50;

    private final CostMap map;
    private final int queries;
    private final Budget budget;

    StrategyChooser(CostMap map, int queries, Budget budget) {
        this.map = map;
        this.queries = queries;
        this.budget = budget;
    }

    Strategy strategy(PathMethod method) {
        map.areas();
        Strategy plain = Strategy.unprepared(map, method);
        if (method != PathMethod.AUTO && method != PathMethod.SUBGOAL) {
            return plain;
        }
        Numbering subgoals = Subgoals.number(map);
        boolean indexed = budget.fits(subgoals.size() * BYTES_PER_SUBGOAL)
                && (method == PathMethod.SUBGOAL || isSlowerThanIndexing(plain, subgoals.size()));
        return indexed ? index(new Subgoals(map, subgoals)) : plain;
    }

    /** Tries a few queries between random cells, for no longer than they would take with their share of an index. */
    private boolean isSlowerThanIndexing(Strategy plain, int subgoals) {
        int trials = Math.min(queries / QUERIES_PER_TRIAL, MAX_TRIALS);
        if (trials == 0) {
            return false;
        }
        long buildingPerQuery = subgoals * BUILDING_PER_SUBGOAL / queries;
        Budget allowance = budget.share(trials * (INDEXED_QUERY + buildingPerQuery));
        SplitMix random = new SplitMix(0);
        try {
            for (int draw = 0; trials > 0 && draw < MAX_DRAWS; draw++) {
                if (plain.find(anyPoint(random), anyPoint(random), allowance) != null) {
                    trials--;
                }
            }
        } catch (Budget.Spent e) {
            return true;
        }
        // If the draws found too few paths to judge by, an index is worth the risk only where it is cheap.
        return trials > 0 && buildingPerQuery <= INDEXED_QUERY;
    }

    private int anyPoint(SplitMix random) {
        return Points.at(random.nextInt(map.rows.length()), random.nextInt(map.rows.count()));
    }

    private Strategy index(Subgoals subgoals) {
        SubgoalGraph graph = SubgoalGraph.of(map, subgoals, budget);
        int landmarkCount = Math.max(MIN_LANDMARKS, Math.min((int) Math.sqrt(queries) / 3, MAX_LANDMARKS));
        if (map.weighted || graph.capacity() <= MAX_LINKS_TO_CONTRACT * graph.size()) {
            Hierarchy hierarchy = new Hierarchy(graph, landmarkCount + queries / QUERIES_PER_READ, budget);
            LandmarkDistances landmarks =
                    new LandmarkDistances(hierarchy.graph, hierarchy.coreSize, map.areas(), landmarkCount, budget);
            return new Strategy(map, () -> new HierarchySearch(map, subgoals, hierarchy, landmarks));
        }
        LandmarkDistances landmarks =
                new LandmarkDistances(graph, graph.size(), map.areas(), landmarkCount / 2, budget);
        return new Strategy(
                map, () -> new JumpSearch(map, new JumpSearch.Guide(subgoals, new LandmarkBound(landmarks))));
    }
}
