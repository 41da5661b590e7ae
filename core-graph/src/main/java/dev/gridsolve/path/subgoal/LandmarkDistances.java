package dev.gridsolve.path.subgoal;

import dev.gridsolve.collect.BucketQueue;
import dev.gridsolve.path.map.ConnectedAreas;
import dev.gridsolve.path.map.Metric;
import dev.gridsolve.search.Budget;
import java.util.Arrays;

/**
 * The distance to every node of a graph, or of its core, from a few nodes on its rim. Two nodes are at least as far
 * apart as their distances from a landmark differ, a bound that, unlike a straight line, knows of the walls (Goldberg
 * and Harrelson 2005). Each area has its own landmarks in the same table.
 */
public final class LandmarkDistances {
    private final int count;
    private final long[] distances;

    public LandmarkDistances(SubgoalGraph graph, int coreSize, ConnectedAreas areas, int count, Budget budget) {
        this.count = count;
        distances = new long[coreSize * count];
        int[] areaOf = new int[coreSize];
        Arrays.setAll(areaOf, node -> areas.of(graph.point(node)));
        // Taking the greatest product of distances from those before spreads landmarks evenly round the rim.
        double[] remoteness = new double[coreSize];
        Arrays.fill(remoteness, 1);
        long[] costs = new long[coreSize];
        int[] chosen = new int[areas.count()];
        BucketQueue queue = new BucketQueue();
        for (int landmark = 0; landmark < count; landmark++) {
            chooseRemotest(areaOf, remoteness, chosen);
            flood(graph, chosen, costs, queue, budget);
            for (int node = 0; node < coreSize; node++) {
                distances[node * count + landmark] = costs[node];
                remoteness[node] *= costs[node] * (1.0 / Metric.STRAIGHT);
            }
        }
    }

    int count() {
        return count;
    }

    long distance(int landmark, int node) {
        return distances[node * count + landmark];
    }

    private static void chooseRemotest(int[] areaOf, double[] remoteness, int[] chosen) {
        Arrays.fill(chosen, -1);
        for (int node = 0; node < areaOf.length; node++) {
            int rival = chosen[areaOf[node]];
            if (rival < 0 || remoteness[node] > remoteness[rival]) {
                chosen[areaOf[node]] = node;
            }
        }
    }

    private static void flood(SubgoalGraph graph, int[] sources, long[] costs, BucketQueue queue, Budget budget) {
        Arrays.fill(costs, Metric.UNREACHED);
        queue.clear();
        for (int source : sources) {
            if (source >= 0) {
                costs[source] = 0;
                queue.push(0, source);
            }
        }
        for (int node = queue.pop(Metric.UNREACHED); node != BucketQueue.NONE; node = queue.pop(Metric.UNREACHED)) {
            if (costs[node] == queue.poppedKey()) {
                budget.charge();
                relaxEdges(graph, node, costs, queue);
            }
        }
    }

    private static void relaxEdges(SubgoalGraph graph, int node, long[] costs, BucketQueue queue) {
        long base = costs[node];
        for (int edge = graph.firstEdge(node), end = graph.endEdge(node); edge < end; edge++) {
            int target = graph.target(edge);
            long cost = base + graph.cost(edge);
            if (cost < costs[target]) {
                costs[target] = cost;
                queue.push(cost, target);
            }
        }
    }
}
