package dev.gridsolve.path.step;

import dev.gridsolve.collect.BucketQueue;
import dev.gridsolve.collect.IntList;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Links;
import dev.gridsolve.path.map.Metric;
import dev.gridsolve.path.map.Points;
import dev.gridsolve.path.map.Searcher;

/**
 * Searches from cell to neighbouring cell: A* (Hart, Nilsson and Raphael 1968) or, if not guided, Dijkstra's algorithm.
 */
public final class StepSearch implements Searcher {
    private final CellLabels labels;
    private final BucketQueue queue = new BucketQueue();
    private final IntList points = new IntList();
    private final boolean guided;
    private CostMap map;
    private int start;
    private int goal;
    private int expansions;
    private long best;

    /** No way to the goal that takes a link costs less. */
    private long byLink;

    public StepSearch(CostMap map, boolean guided) {
        this.map = map;
        this.labels = new CellLabels(map.rows);
        this.guided = guided;
    }

    /** Turns to another map of the same size. */
    public StepSearch on(CostMap other) {
        map = other;
        return this;
    }

    @Override
    public void begin(int start, int goal) {
        this.start = start;
        this.goal = goal;
        best = Metric.UNREACHED;
        byLink = Metric.UNREACHED;
        for (int link = 0; link < map.links.size(); link++) {
            byLink = Math.min(byLink, map.links.cost(link) + overGround(map.links.to(link)));
        }
        expansions = 0;
        labels.clear();
        queue.clear();
        addStart(start);
    }

    /** Lets a search that has just begun set out from one more point, in the same connected area. */
    public void addStart(int point) {
        reach(point, 0, point);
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

    @Override
    public int[] legEnds() {
        points.clear();
        points.add(goal);
        while (labels.parent(points.last()) != points.last()) {
            points.add(labels.parent(points.last()));
        }
        points.reverse();
        return points.toArray();
    }

    private long estimate(int point) {
        return guided ? Metric.min(overGround(point), byLink) : 0;
    }

    private long overGround(int point) {
        return map.metric.distance(point, goal) * map.lightest;
    }

    private void expand(int point, long cost) {
        int leftWall = step(point, -1, 0, cost);
        int rightWall = step(point, 1, 0, cost);
        for (int dy = -1; dy <= 1; dy += 2) {
            int wall = step(point, 0, dy, cost);
            if (map.metric.hasDiagonals() && wall + leftWall <= map.cornersCut) {
                step(point, -1, dy, cost);
            }
            if (map.metric.hasDiagonals() && wall + rightWall <= map.cornersCut) {
                step(point, 1, dy, cost);
            }
        }
        Links links = map.links;
        for (int link = links.first(point); links.leaves(link, point); link++) {
            if (map.isOpen(links.to(link))) {
                reach(links.to(link), cost + links.cost(link), point);
            }
        }
    }

    /** Reaches a neighbour and returns 0, or returns 1 for a wall. */
    private int step(int point, int dx, int dy, long cost) {
        int neighbour = point + Points.offset(dx, dy);
        if (!map.isOpen(neighbour)) {
            return 1;
        }
        reach(neighbour, cost + map.stepCost(point, neighbour), point);
        return 0;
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
}
