package dev.gridsolve.path.search;

import dev.gridsolve.collect.BucketQueue;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Links;
import dev.gridsolve.path.map.Metric;
import dev.gridsolve.path.map.Points;

/**
 * Searches from cell to neighbouring cell: A* or, if not guided, Dijkstra's algorithm. It goes from the goal back to
 * the start, which leaves the estimate a single cell to aim at however many goals there are.
 */
public final class StepSearch extends Searcher {
    private final CellLabels labels;
    private final BucketQueue queue = new BucketQueue();
    private final boolean guided;

    private CostMap map;
    private int expansions;

    /** No way to the start that takes a link costs less. */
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
    protected void setOut() {
        byLink = Metric.UNREACHED;
        for (int link = 0; link < map.links.size(); link++) {
            byLink = Math.min(byLink, map.links.cost(link) + overGround(map.links.to(link)));
        }
        expansions = 0;
        labels.clear();
        queue.clear();
        addGoal(goal);
    }

    /** Lets a search that has just begun end at one more point, in the same connected area. */
    public void addGoal(int point) {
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
    public int[] legEnds() {
        points.clear();
        points.add(start);
        while (labels.parent(points.last()) != points.last()) {
            points.add(labels.parent(points.last()));
        }
        return points.toArray();
    }

    private long estimate(int point) {
        return guided ? Metric.min(overGround(point), byLink) : 0;
    }

    private long overGround(int point) {
        return map.metric.distance(point, start) * map.lightest;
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
            queue.push(cost + estimate(point), point);
            best = point == start ? cost : best;
        }
    }
}
