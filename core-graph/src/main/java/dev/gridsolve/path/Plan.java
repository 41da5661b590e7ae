package dev.gridsolve.path;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A terrain with a way of searching it, which threads can share: each query borrows a searcher of its own. All that is
 * worked out ahead hangs from the plan and goes with it, so no answer can be stale.
 */
final class Plan {
    final Terrain terrain;

    private final Supplier<Searcher> newSearcher;
    private final Queue<Searcher> idle = new ConcurrentLinkedQueue<>();

    Plan(Terrain terrain, Supplier<Searcher> newSearcher) {
        this.terrain = terrain;
        this.newSearcher = newSearcher;
    }

    static Plan unprepared(Terrain terrain, PathMethod method) {
        if (terrain.weighted || method == PathMethod.ASTAR || method == PathMethod.DIJKSTRA) {
            return new Plan(terrain, () -> new StepSearch(terrain, method != PathMethod.DIJKSTRA));
        }
        return new Plan(terrain, () -> new JumpSearch(terrain, null));
    }

    @Nullable
    GridPath find(int start, int goal, Meter meter) {
        if (!terrain.isOpen(start) || !terrain.isOpen(goal) || terrain.knownApart(start, goal)) {
            return null;
        }
        Searcher spare = idle.poll();
        Searcher searcher = spare == null ? newSearcher.get() : spare;
        GridPath path = searcher.find(start, goal, meter);
        // A search that was cut short does not get here, which frees the memory that it took.
        idle.add(searcher);
        return path;
    }
}
