package dev.gridsolve.path.subgoal;

import dev.gridsolve.collect.BucketQueue;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Metric;
import dev.gridsolve.path.search.Fringe;
import dev.gridsolve.path.search.Searcher;

/**
 * Both ends of a query climb a {@link Hierarchy} as far as its core, then A* looks across the core for anything better
 * than where the climbs met. The ends must lie in one area.
 */
public final class HierarchySearch extends Searcher {
    private final CostMap map;
    private final Subgoals subgoals;
    private final Hierarchy hierarchy;
    private final SubgoalGraph graph;
    private final LandmarkBound bound;
    private final Fringe fromStart;
    private final Fringe fromGoal;
    private final BucketQueue climbing = new BucketQueue();

    /** Where the two halves of the best path meet, unless it is a single leg. */
    private int meeting;

    public HierarchySearch(CostMap map, Subgoals subgoals, Hierarchy hierarchy, LandmarkBound bound) {
        this.map = map;
        this.subgoals = subgoals;
        this.hierarchy = hierarchy;
        this.graph = hierarchy.graph;
        this.bound = bound;
        fromStart = new Fringe(graph.size(), node -> bound.raise(node, map.metric.distance(graph.point(node), goal)));
        fromGoal = new Fringe(graph.size(), node -> 0);
    }

    @Override
    protected void setOut() {
        meeting = Fringe.NONE;
        fromStart.clear();
        if (map.isLegOpen(start, goal)) {
            best = map.metric.distance(start, goal);
            return;
        }
        fromGoal.clear();
        climb(start, fromStart);
        climb(goal, fromGoal);
        bound.clear();
        for (int i = 0; i < fromGoal.reached.size(); i++) {
            int node = fromGoal.reached.get(i);
            meetAt(node);
            if (node < hierarchy.coreSize) {
                bound.addEntrance(node, fromGoal.cost(node));
            }
        }
        for (int i = 0; i < fromStart.reached.size(); i++) {
            if (fromStart.reached.get(i) < hierarchy.coreSize) {
                fromStart.enqueue(fromStart.reached.get(i));
            }
        }
    }

    /** Follows every edge up from an end. Going round by round settles each node before its edges are read. */
    private void climb(int end, Fringe ways) {
        climbing.clear();
        subgoals.findEntrances(end, points);
        for (int i = 0; i < points.size(); i++) {
            int node = hierarchy.nodeOfSubgoal[subgoals.numberOf(points.get(i))];
            climbTo(node, map.metric.distance(end, points.get(i)), Fringe.NONE, ways);
        }
        for (int node = climbing.pop(Metric.UNREACHED); node != Fringe.NONE; node = climbing.pop(Metric.UNREACHED)) {
            long cost = ways.cost(node);
            for (int edge = graph.firstEdge(node), last = graph.endEdge(node); edge < last; edge++) {
                climbTo(graph.target(edge), cost + graph.cost(edge), node, ways);
            }
        }
    }

    private void climbTo(int node, long cost, int parent, Fringe ways) {
        if (cost < ways.cost(node) && ways.set(node, cost, parent) && node >= hierarchy.coreSize) {
            climbing.push(hierarchy.roundOfNode[node] * BucketQueue.BUCKET_WIDTH, node);
        }
    }

    private void meetAt(int node) {
        long cost = fromStart.cost(node) + fromGoal.cost(node);
        if (cost < best) {
            best = cost;
            meeting = node;
        }
    }

    @Override
    public boolean advance() {
        int node = fromStart.next(best);
        if (node == Fringe.NONE) {
            return false;
        }
        meetAt(node);
        graph.expand(node, fromStart, node);
        return true;
    }

    @Override
    public int[] legEnds() {
        if (meeting == Fringe.NONE) {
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
    private void descend(Fringe ways, int end) {
        for (int node = meeting; ways.entry(node) != Fringe.NONE; node = ways.entry(node)) {
            int parent = ways.entry(node);
            hierarchy.shortcuts.unpack(ShortcutPool.reversed(graph.shortcut(graph.edge(parent, node))), points);
            points.add(graph.point(parent));
        }
        points.add(end);
    }
}
