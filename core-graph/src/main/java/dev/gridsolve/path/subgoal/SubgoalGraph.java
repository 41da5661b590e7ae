package dev.gridsolve.path.subgoal;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.search.Budget;
import java.util.Arrays;

/**
 * A graph whose nodes stand on points of the grid. Each node's edges lie side by side in parallel arrays, and move to
 * the end of them when they outgrow their place.
 */
public final class SubgoalGraph {
    private final int[] points;
    private final int[] first;
    private final int[] end;
    private final int[] limit;
    private int[] targets;
    private long[] costs;
    private int[] shortcuts;
    private int used;

    /** Nodes with no edges yet, and room for the given number each. */
    private SubgoalGraph(int[] points, int[] degrees) {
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
    public static SubgoalGraph of(CostMap map, Subgoals subgoals, Budget budget) {
        int[] points = subgoals.points();
        int[] degrees = new int[points.length];
        int[] linksEnd = new int[points.length];
        IntList links = new IntList();
        for (int node = 0; node < points.length; node++) {
            budget.charge();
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
        SubgoalGraph graph = new SubgoalGraph(points, degrees);
        for (int node = 0, link = 0; node < points.length; node++) {
            budget.charge();
            for (; link < linksEnd[node]; link++) {
                long cost = map.metric.distance(points[node], points[linked[link]]);
                graph.add(node, linked[link], cost, ShortcutPool.NONE);
                graph.add(linked[link], node, cost, ShortcutPool.NONE);
            }
        }
        return graph;
    }

    /** A compact copy in which each node has a new number. */
    SubgoalGraph renumbered(int[] numbers, Budget budget) {
        int[] movedPoints = new int[size()];
        int[] degrees = new int[size()];
        for (int node = 0; node < size(); node++) {
            movedPoints[numbers[node]] = points[node];
            degrees[numbers[node]] = degree(node);
        }
        SubgoalGraph copy = new SubgoalGraph(movedPoints, degrees);
        for (int node = 0; node < size(); node++) {
            budget.charge();
            for (int edge = first[node]; edge < end[node]; edge++) {
                copy.add(numbers[node], numbers[targets[edge]], costs[edge], shortcuts[edge]);
            }
        }
        return copy;
    }

    public int size() {
        return points.length;
    }

    /** How many edges there is room for; at first, how many there are. */
    public int capacity() {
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

    /** What an edge stands for among the {@link ShortcutPool}. */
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
