package dev.gridsolve.path.subgoal;

import dev.gridsolve.path.map.ConnectedAreas;
import dev.gridsolve.path.map.Metric;
import dev.gridsolve.path.search.Fringe;
import dev.gridsolve.search.Budget;
import java.util.Arrays;
import java.util.function.Supplier;

/**
 * A bound on the way to one goal at a time that, unlike a straight line, knows of the walls: two nodes are at least as
 * far apart as their distances from a landmark differ (Goldberg and Harrelson 2005).
 */
public final class LandmarkBound {
    /** For each node of a graph's core, its distance from each landmark of its area. */
    private final long[] distances;

    private final long[] toGoal;

    private LandmarkBound(long[] distances, int count) {
        this.distances = distances;
        toGoal = new long[count];
    }

    /** Measures from a few nodes on the rim of each area, for any number of bounds to share. */
    public static Supplier<LandmarkBound> measure(
            SubgoalGraph graph, int coreSize, ConnectedAreas areas, int count, Budget budget) {
        long[] distances = new long[coreSize * count];
        int[] areaOf = new int[coreSize];
        Arrays.setAll(areaOf, node -> areas.of(graph.point(node)));
        // Taking the greatest product of distances from those before spreads landmarks evenly round the rim.
        double[] remoteness = new double[coreSize];
        Arrays.fill(remoteness, 1);
        Fringe fringe = new Fringe(coreSize, node -> 0);
        for (int landmark = 0; landmark < count; landmark++) {
            int[] remotest = new int[areas.count()];
            Arrays.fill(remotest, Fringe.NONE);
            for (int node = 0; node < coreSize; node++) {
                int area = areaOf[node];
                if (remotest[area] == Fringe.NONE || remoteness[node] > remoteness[remotest[area]]) {
                    remotest[area] = node;
                }
            }
            flood(graph, remotest, fringe, budget);
            for (int node = 0; node < coreSize; node++) {
                distances[node * count + landmark] = fringe.cost(node);
                remoteness[node] *= fringe.cost(node) * (1.0 / Metric.STRAIGHT);
            }
        }
        return () -> new LandmarkBound(distances, count);
    }

    private static void flood(SubgoalGraph graph, int[] sources, Fringe fringe, Budget budget) {
        fringe.clear();
        for (int source : sources) {
            if (source != Fringe.NONE) {
                fringe.reach(source, 0, Fringe.NONE);
            }
        }
        for (int node = fringe.next(Metric.UNREACHED); node != Fringe.NONE; node = fringe.next(Metric.UNREACHED)) {
            budget.charge();
            graph.expand(node, fringe, node);
        }
    }

    /** Starts on a new goal, which must then be given all its entrances. */
    public void clear() {
        Arrays.fill(toGoal, Metric.UNREACHED);
    }

    /** Notes a node by which a path may leave the core, and the cost from there to the goal. */
    public void addEntrance(int node, long rest) {
        for (int landmark = 0; landmark < toGoal.length; landmark++) {
            toGoal[landmark] = Metric.min(toGoal[landmark], distances[node * toGoal.length + landmark] + rest);
        }
    }

    /** The greater of a known lower bound from a node to the goal and those that the landmarks give. */
    public long raise(int node, long known) {
        long bound = known;

        for (int landmark = 0; landmark < toGoal.length; landmark++) {
            bound = -Metric.min(-bound, -Math.abs(distances[node * toGoal.length + landmark] - toGoal[landmark]));
        }
        return bound;
    }
}
