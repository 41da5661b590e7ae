package dev.gridsolve.path;

import org.jspecify.annotations.Nullable;

/** One best-first search on the cells themselves, with no index. Subclasses say where a cell leads. */
abstract sealed class CellSearch permits JumpSearch, StepSearch {
    /** Labelling the regions takes about as long as one expansion for every so many cells. */
    private static final int CELLS_PER_EXPANSION = 128;

    final Terrain terrain;
    final int goal;

    private final CellLabels labels;
    private final BucketQueue queue;
    private long best = Metric.UNREACHED;
    private int expanding;

    CellSearch(Terrain terrain, int goal, Workspace workspace) {
        this.terrain = terrain;
        this.goal = goal;
        this.labels = workspace.cellLabels(terrain);
        this.queue = workspace.queue;
    }

    /** Calls {@link #reach} for each point that follows this one. The start is its own parent. */
    abstract void expand(int point, int parent, long cost);

    /** A consistent lower bound on the cost from a point to the goal. */
    long estimate(int point) {
        return terrain.lowerBound(point, goal);
    }

    final @Nullable GridPath from(int start, Meter meter) {
        labels.clear();
        queue.clear();
        expanding = start;
        reach(start, 0);
        int patience = terrain.rows.count() * terrain.rows.length() / CELLS_PER_EXPANSION;
        for (int point = queue.pop(best); point != BucketQueue.NONE; point = queue.pop(best)) {
            long cost = labels.cost(point);
            if (cost + estimate(point) != queue.poppedKey()) {
                continue;
            }
            // A search that drags on may have no end to find, and by now it has cost as much as finding that out.
            if (patience-- == 0
                    && terrain.regions().of(start) != terrain.regions().of(goal)) {
                return null;
            }
            meter.tick();
            expanding = point;
            expand(point, labels.parent(point), cost);
        }
        return best == Metric.UNREACHED ? null : trace(start);
    }

    /** Offers a point that is one leg from the one being expanded. */
    final void reach(int point, long cost) {
        if (labels.improve(point, cost, expanding)) {
            if (point == goal) {
                best = cost;
            } else {
                queue.push(cost + estimate(point), point);
            }
        }
    }

    private GridPath trace(int start) {
        Ints points = new Ints();
        for (int point = goal; point != start; point = labels.parent(point)) {
            points.add(point);
        }
        points.add(start);
        points.reverse();
        return new GridPath(terrain.metric, points.toArray(), best);
    }
}
