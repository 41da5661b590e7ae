package dev.gridsolve.path.subgoal;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.search.Fringe;
import dev.gridsolve.search.Budget;
import java.util.Arrays;

/**
 * A graph whose nodes stand on points of the grid. Each node's edges lie side by side in parallel arrays, and move to
 * the end of them when they outgrow their place. Edges as objects would double the time of a search on a large graph.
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
        int[] points = subgoals.numbering.points();
        int[] degrees = new int[points.length];
        int[] linksEnd = new int[points.length];
        IntList linked = new IntList();
        for (int node = 0, link = 0; node < points.length; node++) {
            budget.charge();
            subgoals.addLinks(points[node], 1, linked);
            for (linksEnd[node] = linked.size(); link < linksEnd[node]; link++) {
                linked.set(link, subgoals.numberOf(linked.get(link)));
                degrees[node]++;
                degrees[linked.get(link)]++;
            }
        }
        SubgoalGraph graph = new SubgoalGraph(points, degrees);
        for (int node = 0, link = 0; node < points.length; node++) {
            budget.charge();
            for (; link < linksEnd[node]; link++) {
                long cost = map.metric.distance(points[node], points[linked.get(link)]);
                graph.add(node, linked.get(link), cost, ShortcutPool.NONE);
                graph.add(linked.get(link), node, cost, ShortcutPool.NONE);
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
                copy.add(numbers[node], numbers[target(edge)], cost(edge), shortcut(edge));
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

    /** The edge from one node to another or, if there is none, the end of its edges. */
    int edge(int from, int to) {
        int edge = first[from];
        while (edge < end[from] && target(edge) != to) {
            edge++;
        }
        return edge;
    }

    /** Follows a node's edges, and has the fringe remember the given entry for each. */
    void expand(int node, Fringe fringe, int entry) {
        long base = fringe.cost(node);
        for (int edge = first[node], last = end[node]; edge < last; edge++) {
            if (base + cost(edge) < fringe.cost(target(edge))) {
                fringe.reach(target(edge), base + cost(edge), entry);
            }
        }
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
        int edge = edge(from, to);
        if (edge < end[from]) {
            int last = --end[from];
            set(edge, targets[last], costs[last], shortcuts[last]);
        }
    }

    private void add(int from, int to, long cost, int shortcut) {
        set(end[from]++, to, cost, shortcut);
    }

    private void set(int edge, int to, long cost, int shortcut) {
        targets[edge] = to;
        costs[edge] = cost;
        shortcuts[edge] = shortcut;
    }

    private void relocate(int node) {
        int old = first[node];
        int oldEnd = end[node];
        limit[node] = used + 3 * degree(node) / 2 + 2;
        if (limit[node] > targets.length) {
            targets = Arrays.copyOf(targets, limit[node] + used / 2);
            costs = Arrays.copyOf(costs, targets.length);
            shortcuts = Arrays.copyOf(shortcuts, targets.length);
        }
        first[node] = used;
        end[node] = used;
        used = limit[node];
        for (int edge = old; edge < oldEnd; edge++) {
            add(node, targets[edge], costs[edge], shortcuts[edge]);
        }
    }
}
