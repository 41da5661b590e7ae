package dev.gridsolve.path.jump;

import dev.gridsolve.collect.BucketQueue;
import dev.gridsolve.collect.IntList;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Metric;
import dev.gridsolve.path.map.Points;
import dev.gridsolve.path.map.Searcher;
import dev.gridsolve.path.subgoal.LandmarkBound;
import dev.gridsolve.path.subgoal.NodeLabels;
import dev.gridsolve.path.subgoal.Subgoals;
import org.jspecify.annotations.Nullable;

/** A* over jump points, guided by landmarks if there are any. Jumps ignore the goal; each node looks for it instead. */
public final class JumpSearch implements Searcher {
    private final CostMap map;
    private final Metric metric;
    private final JumpScanner scanner;
    private final @Nullable Guide guide;
    private final BucketQueue queue = new BucketQueue();
    private final NodeLabels labels = new NodeLabels(0);
    private final IntList points = new IntList();
    private JumpGraph graph;
    private int start;
    private int goal;
    private int expansions;
    private long best;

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
    public void begin(int start, int goal) {
        this.start = start;
        this.goal = goal;
        expansions = 0;
        last = NodeLabels.END;
        queue.clear();
        if (map.isLegOpen(start, goal)) {
            best = metric.distance(start, goal);
        } else {
            best = Metric.UNREACHED;
            aimAtGoal();
            leaveStart();
        }
    }

    @Override
    public boolean advance() {
        for (int arrival = queue.pop(best); arrival != BucketQueue.NONE; arrival = queue.pop(best)) {
            int node = Headings.where(arrival);
            if (labels.key(node) == queue.poppedKey()) {
                int point = graph.point(node);
                if (seesGoal(node, point)) {
                    best = labels.key(node);
                    last = node;
                } else {
                    follow(graph.jumpsFrom(arrival), node, point, labels.cost(node));
                }
                return !map.provesHopeless(expansions++, start, goal);
            }
        }
        return false;
    }

    @Override
    public long cost() {
        return best;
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

    private void leaveStart() {
        if (graph.isOvergrown()) {
            graph = new JumpGraph(map, scanner);
        }
        labels.clear();
        int list = graph.jumpsFromStart(start);
        follow(list, NodeLabels.END, start, 0);
        graph.drop(list);
    }

    /** Whether the leg from a node to the goal is open. */
    private boolean seesGoal(int node, int point) {
        int bend = metric.bend(point, goal);
        int x = Points.x(bend);
        int y = Points.y(bend);
        boolean onCross = ((x - crossLeft) | (crossRight - x) | (y - crossTop) | (crossBottom - y)) >= 0;
        return onCross && graph.canSetOut(node, goal, Math.abs(y - Points.y(point)));
    }

    private void follow(int list, int parent, int from, long base) {
        labels.reserve(graph.capacity());
        for (int jump = graph.firstJump(list), end = graph.endJump(list); jump < end; jump = graph.nextJump(jump)) {
            int arrival = graph.arrivalOf(jump);
            int node = Headings.where(arrival);
            int point = graph.pointOf(jump);
            long cost = base + metric.distance(from, point);
            if (cost < labels.cost(node)) {
                if (labels.set(node, cost, parent, jump)) {
                    labels.setEstimate(node, estimate(point));
                }
                queue.push(labels.key(node), arrival);
            }
        }
    }

    private long estimate(int point) {
        long distance = metric.distance(point, goal);
        return guide == null ? distance : guide.bound.raise(guide.subgoals.numberOf(point), distance);
    }

    @Override
    public int[] legEnds() {
        points.clear();
        points.add(goal);
        for (int node = last; node != NodeLabels.END; node = labels.parent(node)) {
            points.add(graph.point(node));
        }
        points.add(start);
        points.reverse();
        return points.toArray();
    }
}
