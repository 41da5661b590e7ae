package dev.gridsolve.path;

import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;

/**
 * Chooses how much to work out ahead for a number of queries. It goes by counts and never by the clock, so the same
 * terrain always gets the same plan, and with it the same paths.
 */
final class Planner {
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

    private final Terrain terrain;
    private final int queries;
    private final Budget budget;

    Planner(Terrain terrain, int queries, Budget budget) {
        this.terrain = terrain;
        this.queries = queries;
        this.budget = budget;
    }

    Plan plan(PathMethod method) {
        terrain.regions();
        Plan plain = Plan.unprepared(terrain, method);
        if (method != PathMethod.AUTO && method != PathMethod.SUBGOAL) {
            return plain;
        }
        Numbering subgoals = Subgoals.number(terrain);
        boolean indexed = budget.fits(subgoals.size() * BYTES_PER_SUBGOAL)
                && (method == PathMethod.SUBGOAL || isSlowerThanIndexing(plain, subgoals.size()));
        return indexed ? index(new Subgoals(terrain, subgoals)) : plain;
    }

    /** Tries a few queries between random cells, for no longer than they would take with their share of an index. */
    private boolean isSlowerThanIndexing(Plan plain, int subgoals) {
        int trials = Math.min(queries / QUERIES_PER_TRIAL, MAX_TRIALS);
        if (trials == 0) {
            return false;
        }
        long buildingPerQuery = subgoals * BUILDING_PER_SUBGOAL / queries;
        Meter allowance = new Meter(budget.share(trials * (INDEXED_QUERY + buildingPerQuery)));
        SplitMix random = new SplitMix(0);
        try {
            for (int draw = 0; trials > 0 && draw < MAX_DRAWS; draw++) {
                if (plain.find(anyPoint(random), anyPoint(random), allowance) != null) {
                    trials--;
                }
            }
        } catch (Meter.Spent e) {
            return true;
        }
        // If the draws found too few paths to judge by, an index is worth the risk only where it is cheap.
        return trials > 0 && buildingPerQuery <= INDEXED_QUERY;
    }

    private int anyPoint(SplitMix random) {
        return Points.at(random.nextInt(terrain.rows.length()), random.nextInt(terrain.rows.count()));
    }

    private Plan index(Subgoals subgoals) {
        Meter meter = new Meter(budget);
        Network network = Network.of(terrain, subgoals, meter);
        int landmarkCount = Math.max(MIN_LANDMARKS, Math.min((int) Math.sqrt(queries) / 3, MAX_LANDMARKS));
        if (terrain.weighted || network.capacity() <= MAX_LINKS_TO_CONTRACT * network.size()) {
            Hierarchy hierarchy = new Hierarchy(network, landmarkCount + queries / QUERIES_PER_READ, meter);
            Landmarks landmarks =
                    new Landmarks(hierarchy.network, hierarchy.coreSize, terrain.regions(), landmarkCount, meter);
            return new Plan(terrain, () -> new HierarchySearch(terrain, subgoals, hierarchy, landmarks));
        }
        Landmarks landmarks = new Landmarks(network, network.size(), terrain.regions(), landmarkCount / 2, meter);
        return new Plan(
                terrain, () -> new JumpSearch(terrain, new JumpSearch.Guide(subgoals, new LandmarkBound(landmarks))));
    }
}
