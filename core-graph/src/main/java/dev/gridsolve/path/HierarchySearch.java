package dev.gridsolve.path;

import dev.gridsolve.collect.IntList;

/**
 * Both ends of a query climb a {@link Hierarchy} as far as its core, then A* looks across the core for anything better
 * than where the climbs met. The ends must lie in one region.
 */
final class HierarchySearch implements Searcher {
    private final Terrain terrain;
    private final Subgoals subgoals;
    private final Hierarchy hierarchy;
    private final Network network;
    private final LandmarkBound bound;
    private final NodeLabels fromStart;
    private final NodeLabels fromGoal;
    private final BucketQueue queue = new BucketQueue();
    private final IntList points = new IntList();
    private long best;
    private int meeting;

    HierarchySearch(Terrain terrain, Subgoals subgoals, Hierarchy hierarchy, Landmarks landmarks) {
        this.terrain = terrain;
        this.subgoals = subgoals;
        this.hierarchy = hierarchy;
        network = hierarchy.network;
        bound = new LandmarkBound(landmarks);
        fromStart = new NodeLabels(network.size());
        fromGoal = new NodeLabels(network.size());
    }

    @Override
    public GridPath find(int start, int goal, Meter meter) {
        if (!terrain.weighted && terrain.isLegOpen(start, goal)) {
            return GridPath.ofLeg(terrain.metric, start, goal);
        }
        enter(start, fromStart);
        climb(fromStart, meter);
        enter(goal, fromGoal);
        climb(fromGoal, meter);
        best = Metric.UNREACHED;
        bound.clear();
        for (int i = 0; i < fromGoal.reached.size(); i++) {
            int node = fromGoal.reached.get(i);
            meetAt(node);
            if (hierarchy.isInCore(node)) {
                bound.addEntrance(node, fromGoal.cost(node));
            }
        }
        crossCore(goal, meter);
        return trace(start, goal);
    }

    private void enter(int end, NodeLabels labels) {
        labels.clear();
        queue.clear();
        subgoals.findEntrances(end, points);
        for (int i = 0; i < points.size(); i++) {
            int node = hierarchy.nodeOf(subgoals.numberOf(points.get(i)));
            climbTo(node, terrain.legCost(end, points.get(i)), NodeLabels.END, 0, labels);
        }
    }

    /** Follows every edge up from the entrances. Going round by round settles each node before its edges are read. */
    private void climb(NodeLabels labels, Meter meter) {
        for (int node = queue.pop(Metric.UNREACHED); node != BucketQueue.NONE; node = queue.pop(Metric.UNREACHED)) {
            meter.tick();
            long cost = labels.cost(node);
            for (int edge = network.firstEdge(node), last = network.endEdge(node); edge < last; edge++) {
                climbTo(network.target(edge), cost + network.cost(edge), node, edge, labels);
            }
        }
    }

    private void climbTo(int node, long cost, int parent, int edge, NodeLabels labels) {
        if (cost < labels.cost(node) && labels.set(node, cost, parent, edge) && !hierarchy.isInCore(node)) {
            queue.push(hierarchy.round(node) * BucketQueue.BUCKET_WIDTH, node);
        }
    }

    private void meetAt(int node) {
        long cost = fromStart.cost(node) + fromGoal.cost(node);
        if (cost < best) {
            best = cost;
            meeting = node;
        }
    }

    private void crossCore(int goal, Meter meter) {
        queue.clear();
        for (int i = 0; i < fromStart.reached.size(); i++) {
            int node = fromStart.reached.get(i);
            if (hierarchy.isInCore(node)) {
                estimate(node, goal);
                queue.push(fromStart.key(node), node);
            }
        }
        for (int node = queue.pop(best); node != BucketQueue.NONE; node = queue.pop(best)) {
            if (fromStart.key(node) == queue.poppedKey()) {
                meter.tick();
                meetAt(node);
                expand(node, goal);
            }
        }
    }

    private void expand(int node, int goal) {
        long base = fromStart.cost(node);
        for (int edge = network.firstEdge(node), last = network.endEdge(node); edge < last; edge++) {
            int target = network.target(edge);
            long cost = base + network.cost(edge);
            if (cost < fromStart.cost(target)) {
                if (fromStart.set(target, cost, node, edge)) {
                    estimate(target, goal);
                }
                queue.push(fromStart.key(target), target);
            }
        }
    }

    private void estimate(int node, int goal) {
        fromStart.setEstimate(node, bound.raise(node, terrain.lowerBound(network.point(node), goal)));
    }

    private GridPath trace(int start, int goal) {
        points.clear();
        descend(fromStart, start);
        points.reverse();
        points.add(network.point(meeting));
        descend(fromGoal, goal);
        return new GridPath(terrain.metric, points.toArray(), best);
    }

    /** Appends the points after the meeting on the way back to one end. */
    private void descend(NodeLabels labels, int end) {
        for (int node = meeting; labels.parent(node) != NodeLabels.END; node = labels.parent(node)) {
            hierarchy.shortcuts.unpack(Shortcuts.reversed(network.shortcut(labels.edge(node))), points);
            points.add(network.point(labels.parent(node)));
        }
        points.add(end);
    }
}
