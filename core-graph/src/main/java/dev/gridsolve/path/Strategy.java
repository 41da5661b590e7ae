package dev.gridsolve.path;

import dev.gridsolve.path.jump.JumpSearch;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Metric;
import dev.gridsolve.path.map.Searcher;
import dev.gridsolve.path.step.StepSearch;
import dev.gridsolve.search.Budget;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A map with a way of searching it, which threads can share: each query borrows a searcher of its own. All that is
 * worked out ahead hangs from the strategy and goes with it, so no answer can be stale.
 */
final class Strategy {
    final CostMap map;

    private final Supplier<Searcher> newSearcher;
    private final Queue<Searcher> idle = new ConcurrentLinkedQueue<>();

    Strategy(CostMap map, Supplier<Searcher> newSearcher) {
        this.map = map;
        this.newSearcher = newSearcher;
    }

    static Strategy unprepared(CostMap map, PathMethod method) {
        if (map.weighted || method == PathMethod.ASTAR || method == PathMethod.DIJKSTRA) {
            return new Strategy(map, () -> new StepSearch(map, method != PathMethod.DIJKSTRA));
        }
        return new Strategy(map, () -> new JumpSearch(map, null));
    }

    /** With no budget, the clock is never read, which a short query would feel. */
    @Nullable
    GridPath find(int start, int goal, @Nullable Budget budget) {
        if (!map.isOpen(start) || !map.isOpen(goal) || map.knownApart(start, goal)) {
            return null;
        }
        Searcher spare = idle.poll();
        Searcher searcher = spare == null ? newSearcher.get() : spare;
        searcher.begin(start, goal);
        while (searcher.advance()) {
            if (budget != null) {
                budget.charge();
            }
        }
        long cost = searcher.cost();
        GridPath path = cost == Metric.UNREACHED ? null : new GridPath(map.metric, searcher.legEnds(), cost);
        // A search that was cut short does not get here, which frees the memory that it took.
        idle.add(searcher);
        return path;
    }
}
