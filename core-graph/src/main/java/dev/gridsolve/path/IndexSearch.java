package dev.gridsolve.path;

import java.util.Arrays;

/**
 * Answers queries from a {@link PathIndex}, one at a time. Both ends climb the contracted network as far as the core,
 * then A* looks across the core for anything better than where the climbs met.
 */
final class IndexSearch {
    private final PathIndex index;
    private final Network network;
    private final Landmarks landmarks;
    private final BucketQueue queue;
    private final NodeLabels fromStart;
    private final NodeLabels fromGoal;
    private final long[] estimates;
    private final long[] landmarkToGoal;
    private final Ints points = new Ints();
    private long best;
    private int meeting;

    IndexSearch(PathIndex index, BucketQueue queue) {
        this.index = index;
        this.network = index.network;
        this.landmarks = index.landmarks;
        this.queue = queue;
        fromStart = new NodeLabels(network.size());
        fromGoal = new NodeLabels(network.size());
        estimates = new long[index.coreSize];
        landmarkToGoal = new long[landmarks.count()];
    }

    boolean uses(PathIndex other) {
        return index == other;
    }

    /** The ends must be in one region and, unless the terrain is weighted, not joined by an open leg. */
    GridPath find(int start, int goal, Meter meter) {
        climb(start, fromStart, meter);
        climb(goal, fromGoal, meter);
        best = Metric.UNREACHED;
        for (int i = 0; i < fromStart.reached.size(); i++) {
            meetAt(fromStart.reached.get(i));
        }
        if (measureLandmarksToGoal()) {
            crossCore(goal, meter);
        }
        return trace(start, goal);
    }

    /** Follows every edge up from an end. Going round by round settles each node before its edges are read. */
    private void climb(int end, NodeLabels labels, Meter meter) {
        labels.clear();
        queue.clear();
        points.clear();
        index.subgoals.addEntrances(end, points);
        for (int i = 0; i < points.size(); i++) {
            int entrance = points.get(i);
            climbTo(index.nodeAt(entrance), index.terrain.legCost(end, entrance), NodeLabels.END, 0, labels);
        }
        for (int node = queue.pop(Metric.UNREACHED); node != BucketQueue.NONE; node = queue.pop(Metric.UNREACHED)) {
            meter.tick();
            long cost = labels.cost(node);
            for (int edge = network.firstEdge(node), last = network.endEdge(node); edge < last; edge++) {
                climbTo(network.target(edge), cost + network.cost(edge), node, edge, labels);
            }
        }
    }

    private void climbTo(int node, long cost, int parent, int edge, NodeLabels labels) {
        if (cost < labels.cost(node) && labels.set(node, cost, parent, edge) && node >= index.coreSize) {
            queue.push(index.round(node) * BucketQueue.BUCKET_WIDTH, node);
        }
    }

    private void meetAt(int node) {
        long cost = fromStart.cost(node) + fromGoal.cost(node);
        if (cost < best) {
            best = cost;
            meeting = node;
        }
    }

    /** Returns false if the goal's region has no core. */
    private boolean measureLandmarksToGoal() {
        Arrays.fill(landmarkToGoal, Metric.UNREACHED);
        for (int i = 0; i < fromGoal.reached.size(); i++) {
            int node = fromGoal.reached.get(i);
            if (node < index.coreSize) {
                long rest = fromGoal.cost(node);
                for (int landmark = 0; landmark < landmarkToGoal.length; landmark++) {
                    long cost = landmarks.distance(landmark, node) + rest;
                    landmarkToGoal[landmark] -= surplus(landmarkToGoal[landmark], cost);
                }
            }
        }
        return landmarkToGoal[0] != Metric.UNREACHED;
    }

    private void crossCore(int goal, Meter meter) {
        queue.clear();
        for (int i = 0; i < fromStart.reached.size(); i++) {
            int node = fromStart.reached.get(i);
            if (node < index.coreSize) {
                estimates[node] = estimate(node, goal);
                queue.push(fromStart.cost(node) + estimates[node], node);
            }
        }
        for (int node = queue.pop(best); node != BucketQueue.NONE; node = queue.pop(best)) {
            if (fromStart.cost(node) + estimates[node] == queue.poppedKey()) {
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
                    estimates[target] = estimate(target, goal);
                }
                queue.push(cost + estimates[target], target);
            }
        }
    }

    private long estimate(int node, int goal) {
        long bound = index.terrain.lowerBound(network.point(node), goal);
        for (int landmark = 0; landmark < landmarkToGoal.length; landmark++) {
            bound += surplus(Math.abs(landmarks.distance(landmark, node) - landmarkToGoal[landmark]), bound);
        }
        return bound;
    }

    /** How far one cost exceeds another, or 0. Java 17 compiles {@code Math.max} of longs to a branch. */
    private static long surplus(long cost, long other) {
        long difference = cost - other;
        return difference & ~(difference >> 63);
    }

    private GridPath trace(int start, int goal) {
        points.clear();
        descend(fromStart, start);
        points.reverse();
        points.add(network.point(meeting));
        descend(fromGoal, goal);
        return new GridPath(index.terrain.metric, points.toArray(), best);
    }

    /** Appends the points after the meeting on the way back to one end. */
    private void descend(NodeLabels labels, int end) {
        for (int node = meeting; labels.parent(node) != NodeLabels.END; node = labels.parent(node)) {
            index.shortcuts.unpack(Shortcuts.reversed(network.shortcut(labels.edge(node))), points);
            points.add(network.point(labels.parent(node)));
        }
        points.add(end);
    }
}
