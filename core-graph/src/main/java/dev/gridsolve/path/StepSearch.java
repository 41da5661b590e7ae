package dev.gridsolve.path;

import dev.gridsolve.collect.IntList;
import org.jspecify.annotations.Nullable;

/** Searches from cell to neighbouring cell: A* or, if not guided, Dijkstra's algorithm. */
final class StepSearch implements Searcher {
    private final Terrain terrain;
    private final CellLabels labels;
    private final BucketQueue queue = new BucketQueue();
    private final boolean guided;
    private int goal;
    private long best;

    StepSearch(Terrain terrain, boolean guided) {
        this.terrain = terrain;
        this.labels = new CellLabels(terrain.rows);
        this.guided = guided;
    }

    @Override
    public @Nullable GridPath find(int start, int goal, Meter meter) {
        this.goal = goal;
        best = Metric.UNREACHED;
        labels.clear();
        queue.clear();
        reach(start, 0, start);
        int expansions = 0;
        for (int point = queue.pop(best); point != BucketQueue.NONE; point = queue.pop(best)) {
            long cost = labels.cost(point);
            if (cost + estimate(point) != queue.poppedKey()) {
                continue;
            }
            meter.tick();
            if (terrain.provesHopeless(expansions++, start, goal)) {
                return null;
            }
            expand(point, cost);
        }
        return best == Metric.UNREACHED ? null : trace(start);
    }

    private long estimate(int point) {
        return guided ? terrain.lowerBound(point, goal) : 0;
    }

    private void expand(int point, long cost) {
        boolean left = step(point, -1, 0, cost);
        boolean right = step(point, 1, 0, cost);
        for (int dy = -1; dy <= 1; dy += 2) {
            if (step(point, 0, dy, cost) && terrain.metric.hasDiagonals()) {
                if (left) {
                    step(point, -1, dy, cost);
                }
                if (right) {
                    step(point, 1, dy, cost);
                }
            }
        }
    }

    /** Reaches a neighbour, and tells whether it is open. */
    private boolean step(int point, int dx, int dy, long cost) {
        int neighbour = point + Points.offset(dx, dy);
        boolean open = terrain.isOpen(neighbour);
        if (open) {
            reach(neighbour, cost + terrain.legCost(point, neighbour), point);
        }
        return open;
    }

    private void reach(int point, long cost, int parent) {
        if (labels.improve(point, cost, parent)) {
            if (point == goal) {
                best = cost;
            } else {
                queue.push(cost + estimate(point), point);
            }
        }
    }

    private GridPath trace(int start) {
        IntList points = new IntList();
        for (int point = goal; point != start; point = labels.parent(point)) {
            points.add(point);
        }
        points.add(start);
        points.reverse();
        return new GridPath(terrain.metric, points.toArray(), best);
    }
}
