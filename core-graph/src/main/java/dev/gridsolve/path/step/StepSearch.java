package dev.gridsolve.path.step;

import dev.gridsolve.collect.BucketQueue;
import dev.gridsolve.collect.IntList;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Metric;
import dev.gridsolve.path.map.Points;
import dev.gridsolve.path.map.Searcher;

/** Searches from cell to neighbouring cell: A* or, if not guided, Dijkstra's algorithm. */
public final class StepSearch implements Searcher {
    private final CostMap map;
    private final CellLabels labels;
    private final BucketQueue queue = new BucketQueue();
    private final boolean guided;
    private final IntList points = new IntList();
    private int start;
    private int goal;
    private int expansions;
    private long best;

    public StepSearch(CostMap map, boolean guided) {
        this.map = map;
        this.labels = new CellLabels(map.rows);
        this.guided = guided;
    }

    @Override
    public void begin(int start, int goal) {
        this.start = start;
        this.goal = goal;
        best = Metric.UNREACHED;
        expansions = 0;
        labels.clear();
        queue.clear();
        reach(start, 0, start);
    }

    @Override
    public boolean advance() {
        for (int point = queue.pop(best); point != BucketQueue.NONE; point = queue.pop(best)) {
            long cost = labels.cost(point);
            if (cost + estimate(point) == queue.poppedKey()) {
                expand(point, cost);
                return !map.provesHopeless(expansions++, start, goal);
            }
        }
        return false;
    }

    @Override
    public long cost() {
        return best;
    }

    private long estimate(int point) {
        return guided ? map.lowerBound(point, goal) : 0;
    }

    private void expand(int point, long cost) {
        boolean left = step(point, -1, 0, cost);
        boolean right = step(point, 1, 0, cost);
        for (int dy = -1; dy <= 1; dy += 2) {
            if (step(point, 0, dy, cost) && map.metric.hasDiagonals()) {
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
        boolean open = map.isOpen(neighbour);
        if (open) {
            reach(neighbour, cost + map.legCost(point, neighbour), point);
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

    @Override
    public int[] legEnds() {
        points.clear();
        for (int point = goal; point != start; point = labels.parent(point)) {
            points.add(point);
        }
        points.add(start);
        points.reverse();
        return points.toArray();
    }
}
