package dev.gridsolve.cli.path;

import dev.gridsolve.path.GridPath;
import dev.gridsolve.path.PathGrid;
import dev.gridsolve.path.PathMethod;
import dev.gridsolve.path.PathOutcome;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Limits;
import dev.gridsolve.search.Stop;
import dev.gridsolve.text.Values;
import dev.gridsolve.text.Words;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One timed run from the parsed map: preparing, then every query in turn on one thread.
 *
 * @param costs of the queries that were answered, null where there is no path
 * @param lastPath the last one found; the others are not kept, as they could fill the heap
 * @param stop why it ended early, if it did
 */
record Lap(
        PathMethod method,
        List<@Nullable Double> costs,
        @Nullable GridPath lastPath,
        @Nullable Stop stop,
        long expanded,
        Duration preparing,
        Duration querying) {
    /** The clock is read once for so many queries, since some take little longer than reading it. */
    private static final int BATCH = 32;

    /**
     * The fastest of several laps, each under its own limits. They give the same paths, so only the first's are
     * replayed.
     */
    static Lap fastest(int laps, GridMap map, PathMethod method, List<Query> queries, Supplier<Limits> limits) {
        Lap fastest = run(map, method, queries, limits.get().start(), true);
        for (int done = 1; done < laps && fastest.stop == null; done++) {
            Lap next = run(map, method, queries, limits.get().start(), false);
            if (next.stop != null) {
                break;
            }
            if (next.time().compareTo(fastest.time()) < 0) {
                fastest = next;
            }
        }
        return fastest;
    }

    private static Lap run(GridMap map, PathMethod method, List<Query> queries, Budget budget, boolean replay) {
        int afloat = (int)
                queries.stream().filter(query -> map.isWater(query.from())).count();
        PathGrid land = map.newPathGrid(false, method).prepare(queries.size() - afloat, budget);
        PathGrid water = afloat == 0 ? land : map.newPathGrid(true, method).prepare(afloat, budget);
        Duration preparing = budget.elapsed();
        List<@Nullable Double> costs = new ArrayList<>(queries.size());
        GridPath lastPath = null;
        Stop stop = null;
        Duration querying = Duration.ZERO;
        while (stop == null && costs.size() < queries.size()) {
            List<Query> batch = queries.subList(costs.size(), Math.min(costs.size() + BATCH, queries.size()));
            stop = budget.exhausted() ? budget.stop() : null;
            PathOutcome[] outcomes = new PathOutcome[batch.size()];
            long start = System.nanoTime();
            for (int i = 0; stop == null && i < outcomes.length; i++) {
                outcomes[i] = answer(
                        batch.get(i), afloat > 0 && map.isWater(batch.get(i).from()) ? water : land, budget);
                stop = outcomes[i] instanceof PathOutcome.Stopped stopped ? stopped.reason() : null;
            }
            querying = querying.plusNanos(System.nanoTime() - start);
            for (int i = 0; i < outcomes.length; i++) {
                if (outcomes[i] instanceof GridPath path) {
                    if (replay) {
                        map.replay(batch.get(i), path);
                    }
                    costs.add(path.cost());
                    lastPath = path;
                } else if (outcomes[i] instanceof PathOutcome.NoPath) {
                    costs.add(null);
                }
            }
        }
        return new Lap(method, costs, lastPath, stop, budget.expanded(), preparing, querying);
    }

    private static PathOutcome answer(Query query, PathGrid grid, Budget budget) {
        return query.orNearest()
                ? grid.findNearest(query.from(), query.to(), budget)
                : grid.find(query.from(), query.to(), budget);
    }

    Duration time() {
        return preparing.plus(querying);
    }

    String algorithm() {
        return Values.spell(method);
    }

    /** The search in a line. */
    String summary() {
        return algorithm() + ", " + Words.count(expanded, "node") + ", " + Words.time(time());
    }
}
