package dev.gridsolve.path.subgoal;

import dev.gridsolve.collect.BucketQueue;
import dev.gridsolve.collect.IntList;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Metric;
import dev.gridsolve.path.map.Searcher;

/**
 * Both ends of a query climb a {@link Hierarchy} as far as its core, then A* looks across the core for anything better
 * than where the climbs met. The ends must lie in one area.
 */
public final class HierarchySearch implements Searcher {
    private final CostMap map;
    private final Subgoals subgoals;
    private final Hierarchy hierarchy;
    private final SubgoalGraph graph;
    private final LandmarkBound bound;
    private final NodeLabels fromStart;
    private final NodeLabels fromGoal;
    private final BucketQueue queue = new BucketQueue();
    private final IntList points = new IntList();
    private int start;
    private int goal;
    private long best;

    /** Where the two halves of the best path meet, unless it is a single leg. */
    private int meeting;

    public HierarchySearch(CostMap map, Subgoals subgoals, Hierarchy hierarchy, LandmarkDistances landmarks) {
        this.map = map;
        this.subgoals = subgoals;
        this.hierarchy = hierarchy;
        graph = hierarchy.graph;
        bound = new LandmarkBound(landmarks);
        fromStart = new NodeLabels(graph.size());
        fromGoal = new NodeLabels(graph.size());
    }

    @Override
    public void begin(int start, int goal) {
        this.start = start;
        this.goal = goal;
        if (map.isLegOpen(start, goal)) {
            best = map.metric.distance(start, goal);
            meeting = NodeLabels.END;
            queue.clear();
            return;
        }
        enter(start, fromStart);
        climb(fromStart);
        enter(goal, fromGoal);
        climb(fromGoal);
        best = Metric.UNREACHED;
        bound.clear();
        for (int i = 0; i < fromGoal.reached.size(); i++) {
            int node = fromGoal.reached.get(i);
            meetAt(node);
            if (hierarchy.isInCore(node)) {
                bound.addEntrance(node, fromGoal.cost(node));
            }
        }
        enterCore();
    }

    private void enter(int end, NodeLabels labels) {
        labels.clear();
        queue.clear();
        subgoals.findEntrances(end, points);
        for (int i = 0; i < points.size(); i++) {
            int node = hierarchy.nodeOf(subgoals.numberOf(points.get(i)));
            climbTo(node, map.metric.distance(end, points.get(i)), NodeLabels.END, 0, labels);
        }
    }

    /** Follows every edge up from the entrances. Going round by round settles each node before its edges are read. */
    private void climb(NodeLabels labels) {
        for (int node = queue.pop(Metric.UNREACHED); node != BucketQueue.NONE; node = queue.pop(Metric.UNREACHED)) {
            long cost = labels.cost(node);
            for (int edge = graph.firstEdge(node), last = graph.endEdge(node); edge < last; edge++) {
                climbTo(graph.target(edge), cost + graph.cost(edge), node, edge, labels);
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

    private void enterCore() {
        queue.clear();
        for (int i = 0; i < fromStart.reached.size(); i++) {
            int node = fromStart.reached.get(i);
            if (hierarchy.isInCore(node)) {
                estimate(node);
                queue.push(fromStart.key(node), node);
            }
        }
    }

    @Override
    public boolean advance() {
        for (int node = queue.pop(best); node != BucketQueue.NONE; node = queue.pop(best)) {
            if (fromStart.key(node) == queue.poppedKey()) {
                meetAt(node);
                expand(node);
                return true;
            }
        }
        return false;
    }

    @Override
    public long cost() {
        return best;
    }

    private void expand(int node) {
        long base = fromStart.cost(node);
        for (int edge = graph.firstEdge(node), last = graph.endEdge(node); edge < last; edge++) {
            int target = graph.target(edge);
            long cost = base + graph.cost(edge);
            if (cost < fromStart.cost(target)) {
                if (fromStart.set(target, cost, node, edge)) {
                    estimate(target);
                }
                queue.push(fromStart.key(target), target);
            }
        }
    }

    private void estimate(int node) {
        fromStart.setEstimate(node, bound.raise(node, map.metric.distance(graph.point(node), goal)));
    }

    @Override
    public int[] legEnds() {
        if (meeting == NodeLabels.END) {
            return new int[] {start, goal};
        }
        points.clear();
        descend(fromStart, start);
        points.reverse();
        points.add(graph.point(meeting));
        descend(fromGoal, goal);
        return points.toArray();
    }

    /** Appends the points after the meeting on the way back to one end. */
    private void descend(NodeLabels labels, int end) {
        for (int node = meeting; labels.parent(node) != NodeLabels.END; node = labels.parent(node)) {
            hierarchy.shortcuts.unpack(ShortcutPool.reversed(graph.shortcut(labels.edge(node))), points);
            points.add(graph.point(labels.parent(node)));
        }
        points.add(end);
    }
}
