package dev.gridsolve.path;

import dev.gridsolve.collect.IntList;
import org.jspecify.annotations.Nullable;

/** A* over jump points, guided by landmarks if there are any. Jumps ignore the goal; each node looks for it instead. */
final class JumpSearch implements Searcher {
    private final Terrain terrain;
    private final Metric metric;
    private final JumpScanner scanner;
    private final @Nullable Guide guide;
    private final BucketQueue queue = new BucketQueue();
    private final NodeLabels labels = new NodeLabels(0);
    private final IntList points = new IntList();
    private JumpGraph graph;
    private int goal;

    // The ends of the open cross through the goal, on which the last leg must bend.
    private int crossLeft;
    private int crossRight;
    private int crossTop;
    private int crossBottom;

    /** Landmarks that know the distance to every subgoal, and so to every jump point. */
    record Guide(Subgoals subgoals, LandmarkBound bound) {}

    JumpSearch(Terrain terrain, @Nullable Guide guide) {
        this.terrain = terrain;
        this.metric = terrain.metric;
        this.scanner = new JumpScanner(terrain);
        this.guide = guide;
        this.graph = new JumpGraph(terrain, scanner);
    }

    @Override
    public @Nullable GridPath find(int start, int goal, Meter meter) {
        if (terrain.isLegOpen(start, goal)) {
            return GridPath.ofLeg(metric, start, goal);
        }
        aimAt(goal);
        leave(start);
        int last = search(start, meter);
        return last == NodeLabels.END ? null : trace(start, last);
    }

    /** Returns the last node of a shortest path, or {@link NodeLabels#END} if there is none. */
    private int search(int start, Meter meter) {
        long best = Metric.UNREACHED;
        int last = NodeLabels.END;
        int expansions = 0;
        for (int arrival = queue.pop(best); arrival != BucketQueue.NONE; arrival = queue.pop(best)) {
            int node = Headings.where(arrival);
            if (labels.key(node) != queue.poppedKey()) {
                continue;
            }
            meter.tick();
            int point = graph.point(node);
            if (seesGoal(node, point)) {
                best = labels.key(node);
                last = node;
            } else if (terrain.provesHopeless(expansions++, start, goal)) {
                break;
            } else {
                follow(graph.jumpsFrom(arrival), node, point, labels.cost(node));
            }
        }
        return last;
    }

    private void aimAt(int goal) {
        this.goal = goal;
        int x = Points.x(goal);
        int y = Points.y(goal);
        crossLeft = x + 1 - terrain.rows.run(y, x, -1);
        crossRight = x - 1 + terrain.rows.run(y, x, 1);
        crossTop = y + 1 - terrain.columns.run(x, y, -1);
        crossBottom = y - 1 + terrain.columns.run(x, y, 1);
        if (guide != null) {
            guide.bound.clear();
            guide.subgoals.findEntrances(goal, points);
            for (int i = 0; i < points.size(); i++) {
                guide.bound.addEntrance(guide.subgoals.numberOf(points.get(i)), metric.distance(points.get(i), goal));
            }
        }
    }

    private void leave(int start) {
        if (graph.isOvergrown()) {
            graph = new JumpGraph(terrain, scanner);
        }
        labels.clear();
        queue.clear();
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

    private GridPath trace(int start, int last) {
        points.clear();
        points.add(goal);
        for (int node = last; node != NodeLabels.END; node = labels.parent(node)) {
            points.add(graph.point(node));
        }
        points.add(start);
        points.reverse();
        return new GridPath(metric, points.toArray(), labels.key(last));
    }
}
