package dev.gridsolve.path;

import dev.gridsolve.collect.IntList;
import java.util.Arrays;

/**
 * A graph whose nodes stand on points of the grid. Each node's edges lie side by side in parallel arrays, and move to
 * the end of them when they outgrow their place.
 */
final class Network {
    private final int[] points;
    private final int[] first;
    private final int[] end;
    private final int[] limit;
    private int[] targets;
    private long[] costs;
    private int[] shortcuts;
    private int used;

    /** Nodes with no edges yet, and room for the given number each. */
    private Network(int[] points, int[] degrees) {
        this.points = points;
        first = new int[points.length];
        limit = new int[points.length];
        for (int node = 0; node < points.length; node++) {
            first[node] = used;
            used += degrees[node];
            limit[node] = used;
        }
        end = first.clone();
        targets = new int[used];
        costs = new long[used];
        shortcuts = new int[used];
    }

    /** The subgoals, with an edge each way for every link. */
    static Network of(Terrain terrain, Subgoals subgoals, Meter meter) {
        int[] points = subgoals.points();
        int[] degrees = new int[points.length];
        int[] linksEnd = new int[points.length];
        IntList links = new IntList();
        for (int node = 0; node < points.length; node++) {
            meter.tick();
            int firstLink = links.size();
            subgoals.addLinks(points[node], 1, links);
            linksEnd[node] = links.size();
            degrees[node] += links.size() - firstLink;
        }
        int[] linked = links.toArray();
        for (int link = 0; link < linked.length; link++) {
            linked[link] = subgoals.numberOf(linked[link]);
            degrees[linked[link]]++;
        }
        Network network = new Network(points, degrees);
        for (int node = 0, link = 0; node < points.length; node++) {
            meter.tick();
            for (; link < linksEnd[node]; link++) {
                long cost = terrain.legCost(points[node], points[linked[link]]);
                network.add(node, linked[link], cost, Shortcuts.NONE);
                network.add(linked[link], node, cost, Shortcuts.NONE);
            }
        }
        return network;
    }

    /** A compact copy in which each node has a new number. */
    Network renumbered(int[] numbers, Meter meter) {
        int[] movedPoints = new int[size()];
        int[] degrees = new int[size()];
        for (int node = 0; node < size(); node++) {
            movedPoints[numbers[node]] = points[node];
            degrees[numbers[node]] = degree(node);
        }
        Network copy = new Network(movedPoints, degrees);
        for (int node = 0; node < size(); node++) {
            meter.tick();
            for (int edge = first[node]; edge < end[node]; edge++) {
                copy.add(numbers[node], numbers[targets[edge]], costs[edge], shortcuts[edge]);
            }
        }
        return copy;
    }

    int size() {
        return points.length;
    }

    /** How many edges there is room for; at first, how many there are. */
    int capacity() {
        return used;
    }

    int point(int node) {
        return points[node];
    }

    int firstEdge(int node) {
        return first[node];
    }

    /** One past a node's last edge. */
    int endEdge(int node) {
        return end[node];
    }

    int degree(int node) {
        return end[node] - first[node];
    }

    int target(int edge) {
        return targets[edge];
    }

    long cost(int edge) {
        return costs[edge];
    }

    /** What an edge stands for among the {@link Shortcuts}. */
    int shortcut(int edge) {
        return shortcuts[edge];
    }

    /** Adds an edge one way, in place of any that joins the same nodes. */
    void put(int from, int to, long cost, int shortcut) {
        remove(from, to);
        if (end[from] == limit[from]) {
            relocate(from);
        }
        add(from, to, cost, shortcut);
    }

    /** Removes the edge one way, if there is one. */
    void remove(int from, int to) {
        for (int edge = first[from]; edge < end[from]; edge++) {
            if (targets[edge] == to) {
                int last = --end[from];
                targets[edge] = targets[last];
                costs[edge] = costs[last];
                shortcuts[edge] = shortcuts[last];
                return;
            }
        }
    }

    private void add(int from, int to, long cost, int shortcut) {
        int edge = end[from]++;
        targets[edge] = to;
        costs[edge] = cost;
        shortcuts[edge] = shortcut;
    }

    private void relocate(int node) {
        int degree = degree(node);
        int room = degree + degree / 2 + 2;
        if (used + room > targets.length) {
            int capacity = used + room + used / 2;
            targets = Arrays.copyOf(targets, capacity);
            costs = Arrays.copyOf(costs, capacity);
            shortcuts = Arrays.copyOf(shortcuts, capacity);
        }
        System.arraycopy(targets, first[node], targets, used, degree);
        System.arraycopy(costs, first[node], costs, used, degree);
        System.arraycopy(shortcuts, first[node], shortcuts, used, degree);
        first[node] = used;
        end[node] = used + degree;
        used += room;
        limit[node] = used;
    }
}
