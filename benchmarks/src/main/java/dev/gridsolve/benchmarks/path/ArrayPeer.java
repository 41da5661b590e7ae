package dev.gridsolve.benchmarks.path;

import dev.gridsolve.collect.MinHeap;
import dev.gridsolve.grid.Cell;
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;

/** The searches that a game would write for itself, on plain arrays. They read the map as it is at the time. */
final class ArrayPeer {
    private static final double SQRT_2 = Math.sqrt(2);

    private final GameMap map;
    private final double[] costs;
    private final int[] parents;
    private final int[] reached;
    private final int[] closed;
    private final MinHeap open = new MinHeap();
    private int stamp;

    private record Visit(int cell, double cost) {}

    ArrayPeer(GameMap map) {
        this.map = map;
        costs = new double[map.weights.length];
        parents = new int[costs.length];
        reached = new int[costs.length];
        closed = new int[costs.length];
    }

    /** A* with a heap of primitives, the octile estimate, and stamps in place of clearing. 0 if there is no path. */
    double aStar(Cell from, Cell to) {
        int goal = map.indexOf(to);
        stamp++;
        open.clear();
        reach(map.indexOf(from), 0, -1, goal);
        while (!open.isEmpty()) {
            int cell = (int) open.pop();
            if (cell == goal) {
                return costs[goal];
            }
            if (closed[cell] != stamp) {
                closed[cell] = stamp;
                expand(cell, goal);
            }
        }
        return 0;
    }

    /** Dijkstra's algorithm over the whole map, with a {@link PriorityQueue}. */
    double[] distances(Cell source) {
        double[] field = new double[costs.length];
        Arrays.fill(field, Double.POSITIVE_INFINITY);
        PriorityQueue<Visit> queue = new PriorityQueue<>(Comparator.comparingDouble(Visit::cost));
        field[map.indexOf(source)] = 0;
        queue.add(new Visit(map.indexOf(source), 0));
        for (Visit visit = queue.poll(); visit != null; visit = queue.poll()) {
            for (int dy = -1; dy <= 1 && visit.cost == field[visit.cell]; dy++) {
                for (int dx = -1; dx <= 1; dx++) {
                    int next = visit.cell + dy * map.stride + dx;
                    double cost = visit.cost + stepCost(visit.cell, dx, dy);
                    if (cost < field[next]) {
                        field[next] = cost;
                        queue.add(new Visit(next, cost));
                    }
                }
            }
        }
        return field;
    }

    private void expand(int cell, int goal) {
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                int next = cell + dy * map.stride + dx;
                if (closed[next] != stamp) {
                    double cost = costs[cell] + stepCost(cell, dx, dy);
                    if (cost < (reached[next] == stamp ? costs[next] : Double.POSITIVE_INFINITY)) {
                        reach(next, cost, cell, goal);
                    }
                }
            }
        }
    }

    private void reach(int cell, double cost, int parent, int goal) {
        reached[cell] = stamp;
        costs[cell] = cost;
        parents[cell] = parent;
        int down = Math.abs(cell / map.stride - goal / map.stride);
        int across = Math.abs(cell % map.stride - goal % map.stride);
        // Doubles that are not negative sort as their bits do.
        open.push(Double.doubleToRawLongBits(cost + Math.abs(down - across) + SQRT_2 * Math.min(down, across)), cell);
    }

    private double stepCost(int cell, int dx, int dy) {
        int[] weights = map.weights;
        int next = cell + dy * map.stride + dx;
        if (weights[next] == 0 || weights[cell + dx] == 0 || weights[next - dx] == 0) {
            return Double.POSITIVE_INFINITY;
        }
        return (dx * dy == 0 ? 0.5 : SQRT_2 / 2) * (weights[cell] + weights[next]);
    }
}
