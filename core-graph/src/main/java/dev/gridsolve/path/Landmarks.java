package dev.gridsolve.path;

import java.util.Arrays;

/**
 * The distance to every node of a network, or of its core, from a few nodes on its rim. Two nodes are at least as far apart as their
 * distances from a landmark differ, a bound that, unlike a straight line, knows of the walls. Each region has its own
 * landmarks in the same table.
 */
final class Landmarks {
    private final int count;
    private final long[] distances;

    Landmarks(Network network, int coreSize, Regions regions, int count, Meter meter) {
        this.count = count;
        distances = new long[coreSize * count];
        int[] regionOf = new int[coreSize];
        Arrays.setAll(regionOf, node -> regions.of(network.point(node)));
        // Taking the greatest product of distances from those before spreads landmarks evenly round the rim.
        double[] remoteness = new double[coreSize];
        Arrays.fill(remoteness, 1);
        long[] costs = new long[coreSize];
        int[] chosen = new int[regions.count()];
        BucketQueue queue = new BucketQueue();
        for (int landmark = 0; landmark < count; landmark++) {
            chooseRemotest(regionOf, remoteness, chosen);
            flood(network, chosen, costs, queue, meter);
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

    private static void chooseRemotest(int[] regionOf, double[] remoteness, int[] chosen) {
        Arrays.fill(chosen, -1);
        for (int node = 0; node < regionOf.length; node++) {
            int rival = chosen[regionOf[node]];
            if (rival < 0 || remoteness[node] > remoteness[rival]) {
                chosen[regionOf[node]] = node;
            }
        }
    }

    private static void flood(Network network, int[] sources, long[] costs, BucketQueue queue, Meter meter) {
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
                meter.tick();
                relaxEdges(network, node, costs, queue);
            }
        }
    }

    private static void relaxEdges(Network network, int node, long[] costs, BucketQueue queue) {
        long base = costs[node];
        for (int edge = network.firstEdge(node), end = network.endEdge(node); edge < end; edge++) {
            int target = network.target(edge);
            long cost = base + network.cost(edge);
            if (cost < costs[target]) {
                costs[target] = cost;
                queue.push(cost, target);
            }
        }
    }
}
