package dev.gridsolve.path;

import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Points;
import dev.gridsolve.path.overlay.Forecast;
import dev.gridsolve.path.overlay.Overlay;
import dev.gridsolve.path.search.Searcher;
import dev.gridsolve.path.subgoal.Subgoals;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Chooses how much to work out ahead for a number of queries. It goes by counts and never by the clock, so the same map
 * and changes always get the same strategy, and with it the same paths.
 *
 * @param changing whether the map has changed since the user prepared it
 * @param memory the user's limit, which holds for later choices too
 */
record StrategyChooser(
        CostMap map, PathMethod method, int queries, Budget budget, boolean changing, LongPredicate memory) {
    // What an index costs, in expansions of a search that has none.
    private static final long BUILDING_PER_SUBGOAL = 16;
    private static final long INDEXED_QUERY = 48;
    private static final long DISSECTING_PER_CELL = 2;
    private static final double NANOS_PER_EXPANSION = 50;

    /** After each change, jump point search has to scan the walls anew. */
    private static final double NANOS_PER_FRESH_JUMP = 300;

    /** A grid that has changed is taken to go on changing, once in so many queries. */
    private static final int QUERIES_PER_CHANGE = 8;

    private static final int MAX_TRIALS = 16;
    private static final int QUERIES_PER_TRIAL = 8;
    private static final int MAX_DRAWS = 4096;

    /** About the most that building needs. */
    private static final long BYTES_PER_SUBGOAL = 500;

    // With these, the largest grid and a query on it stay within a gigabyte. Only the second is a peak while building.
    private static final long MAX_OVERLAY_BYTES = 500L << 20;
    private static final long MAX_CORNER_INDEX_BYTES = 900L << 20;

    StrategyChooser(CostMap map, PathMethod method, int queries, Budget budget) {
        this(map, method, queries, budget, false, budget::fits);
    }

    Strategy choose() {
        map.areas();
        if (method != PathMethod.AUTO && method != PathMethod.SUBGOAL && method != PathMethod.OVERLAY) {
            return new Strategy(map, method);
        }
        boolean corners = method != PathMethod.OVERLAY && map.turnsAtCorners();
        Overlay overlay = corners && map.heavyCells() == 0 ? null : overlayIfRepaid();
        return prepared(corners && overlay == null ? cornerIndexIfRepaid() : null, overlay);
    }

    private Strategy prepared(@Nullable Supplier<Searcher> cornerIndex, @Nullable Overlay overlay) {
        return new Strategy(map, method, cornerIndex, overlay, this, new Workspace.Pool());
    }

    /** Whether a change calls for a new choice. The first does, unless an overlay has been turned down already. */
    boolean isOutdated(CostMap next, @Nullable Overlay overlay) {
        if (overlay != null) {
            return !changing || overlay.isOvergrown();
        }
        return (!changing && map.turnsAtCorners()) || roughness(next) > roughness(map);
    }

    /** Goes up by one when the heavy cells multiply by four, since jumps then serve ever fewer queries. */
    private static int roughness(CostMap map) {
        return map.turnsAtCorners()
                ? (Integer.SIZE + 1 - Integer.numberOfLeadingZeros(map.heavyCells())) / 2
                : Integer.SIZE;
    }

    Strategy chooseAgain(CostMap next, @Nullable Overlay repaired) {
        StrategyChooser again = new StrategyChooser(next, method, queries, Budget.unlimited(), true, memory);
        Overlay overlay;
        try {
            // Else the trials would count more or fewer nodes as earlier queries had labelled the areas or not.
            next.areas();
            if (repaired == null || repaired.isOvergrown()) {
                overlay = again.overlayIfRepaid();
            } else {
                overlay = again.isRepaid(0, again.queryCost(repaired.forecast())) ? repaired : null;
            }
        } catch (Budget.Spent | OutOfMemoryError e) {
            // An index only saves time: every query can be answered without it.
            overlay = null;
        }
        return again.prepared(null, overlay);
    }

    private @Nullable Overlay overlayIfRepaid() {
        if (!fits((long) Long.BYTES * map.cells.area())
                || !isRepaid(DISSECTING_PER_CELL * map.cells.area(), INDEXED_QUERY)) {
            return null;
        }
        Overlay overlay = Overlay.dissect(map, budget);
        Forecast forecast = overlay.forecast();
        long building = (long) (forecast.buildingNanos() / NANOS_PER_EXPANSION);
        return fits(forecast.bytes()) && isRepaid(building, queryCost(forecast)) ? overlay.repair(budget) : null;
    }

    private long queryCost(Forecast forecast) {
        double repairs = changing ? forecast.repairNanos() / QUERIES_PER_CHANGE : 0;
        double nanos = changing && map.turnsAtCorners() ? NANOS_PER_FRESH_JUMP : NANOS_PER_EXPANSION;
        return INDEXED_QUERY + (long) ((forecast.queryNanos() + repairs) / nanos);
    }

    private @Nullable Supplier<Searcher> cornerIndexIfRepaid() {
        Subgoals subgoals = new Subgoals(map);
        int count = subgoals.numbering.size();
        long bytes = count * BYTES_PER_SUBGOAL;
        if (bytes > MAX_CORNER_INDEX_BYTES || !memory.test(bytes)) {
            return null;
        }
        boolean repaid =
                CornerIndexes.wantsHubs(map, count, queries) || isRepaid(count * BUILDING_PER_SUBGOAL, INDEXED_QUERY);
        return repaid ? CornerIndexes.build(map, subgoals, queries, budget) : null;
    }

    /** Leaves room for repairs. */
    private boolean fits(long bytes) {
        return bytes <= MAX_OVERLAY_BYTES && memory.test(bytes + bytes / 2);
    }

    /** Tries a few queries between random cells, for no longer than they would take with their share of an index. */
    private boolean isRepaid(long building, long indexedQuery) {
        int trials = Math.min(queries / QUERIES_PER_TRIAL, MAX_TRIALS);
        if (method != PathMethod.AUTO || trials == 0) {
            return method != PathMethod.AUTO;
        }
        Budget allowance = budget.share(trials * (indexedQuery + building / queries));
        Strategy plain = new Strategy(map, method);
        SplitMix random = new SplitMix(0);
        try {
            for (int draw = 0; trials > 0 && draw < MAX_DRAWS; draw++) {
                if (plain.find(anyPoint(random), anyPoint(random), allowance) instanceof GridPath) {
                    trials--;
                }
            }
        } catch (Budget.Spent e) {
            budget.check();
            return true;
        }
        // If the draws found too few paths to judge by, an index is worth the risk only where it is cheap.
        return trials > 0 && building / queries <= indexedQuery;
    }

    private int anyPoint(SplitMix random) {
        return Points.at(random.nextInt(map.rows.length()), random.nextInt(map.rows.count()));
    }
}
