package dev.gridsolve.path.jump;

import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Metric;
import dev.gridsolve.path.map.Points;
import dev.gridsolve.path.search.Fringe;
import dev.gridsolve.path.search.Searcher;
import dev.gridsolve.path.subgoal.LandmarkBound;
import dev.gridsolve.path.subgoal.Subgoals;
import org.jspecify.annotations.Nullable;

/** A* over jump points, guided by landmarks if there are any. Jumps ignore the goal; each node looks for it instead. */
public final class JumpSearch extends Searcher {
    private final CostMap map;
    private final Metric metric;
    private final JumpScanner scanner;
    private final @Nullable Guide guide;

    /** A node's entry is its parent, with the heading in which the node itself was reached. */
    private final Fringe fringe = new Fringe(0, this::estimate);

    private JumpGraph graph;
    private int expansions;

    /** The last node of the best path so far. */
    private int last;

    // The ends of the open cross through the goal, on which the last leg must bend.
    private int crossLeft;
    private int crossRight;
    private int crossTop;
    private int crossBottom;

    /** Landmarks that know the distance to every subgoal, and so to every jump point. */
    public record Guide(Subgoals subgoals, LandmarkBound bound) {}

    public JumpSearch(CostMap map, @Nullable Guide guide) {
        this.map = map;
        this.metric = map.metric;
        this.scanner = new JumpScanner(map);
        this.guide = guide;
        this.graph = new JumpGraph(map, scanner);
    }

    @Override
    protected void setOut() {
        expansions = 0;
        last = Fringe.NONE;
        fringe.clear();
        if (map.isLegOpen(start, goal)) {
            best = metric.distance(start, goal);
            return;
        }
        if (graph.isOvergrown()) {
            graph = new JumpGraph(map, scanner);
        }
        aimAtGoal();
        points.clear();
        scanner.scanFromStart(start, points);
        for (int i = 0; i < points.size(); i++) {
            long jump = graph.jumpTo(points.get(i));
            fringe.reserve(graph.capacity());
            follow(jump, Fringe.NONE, start, 0);
        }
    }

    @Override
    public boolean advance() {
        int node = fringe.next(best);
        if (node == Fringe.NONE) {
            return false;
        }
        int point = graph.point(node);
        long cost = fringe.cost(node);
        if (seesGoal(node, point)) {
            best = cost + metric.distance(point, goal);
            last = node;
        } else {
            long[] jumps = graph.jumpsFrom(Headings.arrival(node, Headings.of(fringe.entry(node))));
            fringe.reserve(graph.capacity());
            for (long jump : jumps) {
                follow(jump, node, point, cost);
            }
        }
        return !map.provesHopeless(expansions++, start, goal);
    }

    private void aimAtGoal() {
        int x = Points.x(goal);
        int y = Points.y(goal);
        crossLeft = x + 1 - map.rows.run(y, x, -1);
        crossRight = x - 1 + map.rows.run(y, x, 1);
        crossTop = y + 1 - map.columns.run(x, y, -1);
        crossBottom = y - 1 + map.columns.run(x, y, 1);
        if (guide != null) {
            guide.bound.clear();
            guide.subgoals.findEntrances(goal, points);
            for (int i = 0; i < points.size(); i++) {
                guide.bound.addEntrance(guide.subgoals.numberOf(points.get(i)), metric.distance(points.get(i), goal));
            }
        }
    }

    /** Whether the leg from a node to the goal is open. */
    private boolean seesGoal(int node, int point) {
        int bend = metric.bend(point, goal);
        int x = Points.x(bend);
        int y = Points.y(bend);
        boolean onCross = ((x - crossLeft) | (crossRight - x) | (y - crossTop) | (crossBottom - y)) >= 0;
        return onCross && graph.canSetOut(node, goal, Math.abs(y - Points.y(point)));
    }

    private void follow(long jump, int parent, int from, long base) {
        int arrival = JumpGraph.arrivalOf(jump);
        long cost = base + metric.distance(from, JumpGraph.pointOf(jump));
        if (cost < fringe.cost(Headings.where(arrival))) {
            fringe.reach(Headings.where(arrival), cost, Headings.arrival(parent, Headings.of(arrival)));
        }
    }

    private long estimate(int node) {
        int point = graph.point(node);
        long distance = metric.distance(point, goal);
        return guide == null ? distance : guide.bound.raise(guide.subgoals.numberOf(point), distance);
    }

    @Override
    public int[] legEnds() {
        points.clear();
        points.add(goal);
        for (int node = last; node != Fringe.NONE; node = Headings.where(fringe.entry(node))) {
            points.add(graph.point(node));
        }
        points.add(start);
        points.reverse();
        return points.toArray();
    }
}
