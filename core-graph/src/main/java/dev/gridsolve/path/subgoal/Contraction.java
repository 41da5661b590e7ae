package dev.gridsolve.path.subgoal;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.path.map.Metric;
import dev.gridsolve.search.Budget;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Takes nodes out of a graph round by round, adding shortcuts that keep every distance among the rest (Geisberger,
 * Sanders, Schultes and Delling 2008). A node taken out keeps its own edges, which all lead to nodes that outlast it.
 * It stops when a round costs more than it saves, so mazes melt away, rooms shrink to their doors, and scattered
 * obstacles stay much as they are. What is left is the <em>core</em>.
 */
final class Contraction {
    /** The round of a node that has not been taken out. */
    static final int CORE = 0;

    /** Visiting a node takes about as long as reading this many edges. */
    private static final int NODE_WORTH = 6;

    /** Each round allows one edge more, so that the nodes that are cheapest to take out go first. */
    private static final int FIRST_MAX_DEGREE = 4;

    private static final int LAST_MAX_DEGREE = 16;

    private final SubgoalGraph graph;
    private final ShortcutPool shortcuts;
    private final Budget budget;
    private final int[] rounds;

    /** The last round in which each node's edges changed, and the last in which it was found not worth taking out. */
    private final int[] changed;

    private final int[] refused;

    /** The cost of the edge to each node from the neighbour under study. */
    private final long[] direct;

    /** Pairs of edges that the node under study is the only known shortest way between. */
    private final IntList needed = new IntList();

    private long work;
    private long saved;

    Contraction(SubgoalGraph graph, ShortcutPool shortcuts, Budget budget) {
        this.graph = graph;
        this.shortcuts = shortcuts;
        this.budget = budget;
        rounds = new int[graph.size()];
        changed = new int[graph.size()];
        refused = new int[graph.size()];
        direct = new long[graph.size()];

        Arrays.fill(direct, Metric.UNREACHED);
    }

    /** Tells the round in which each node was taken out, for a core whose every edge is expected to be read so often later on. */
    int[] run(long reads) {
        int[] left = IntStream.range(0, graph.size()).toArray();
        for (int round = 1, count = left.length; ; round++) {
            work = 0;
            saved = 0;
            int maxDegree = Math.min(FIRST_MAX_DEGREE + round - 1, LAST_MAX_DEGREE);
            int kept = 0;
            for (int i = 0; i < count; i++) {
                int node = left[i];
                if (changed[node] < round && refused[node] <= changed[node] && graph.degree(node) <= maxDegree) {
                    tryToTakeOut(node, round);
                }
                if (rounds[node] == CORE) {
                    left[kept++] = node;
                }
            }
            count = kept;
            if (saved * reads < work || (saved == 0 && maxDegree == LAST_MAX_DEGREE)) {
                return rounds;
            }
        }
    }

    private void tryToTakeOut(int node, int round) {
        budget.charge();
        int degree = graph.degree(node);
        if (!findNeededShortcuts(node, degree)) {
            refused[node] = round;
            return;
        }
        for (int edge = graph.firstEdge(node); edge < graph.endEdge(node); edge++) {
            graph.remove(graph.target(edge), node);
            changed[graph.target(edge)] = round;
        }
        for (int i = 0; i < needed.size(); i += 2) {
            addShortcut(node, needed.get(i), needed.get(i + 1));
        }
        rounds[node] = round;
        saved += NODE_WORTH + 2L * degree - needed.size();
    }

    /** Returns false if more than the allowed number are needed. */
    private boolean findNeededShortcuts(int node, int allowed) {
        needed.clear();
        int end = graph.endEdge(node);
        for (int in = graph.firstEdge(node); in < end - 1; in++) {
            int from = graph.target(in);
            for (int edge = graph.firstEdge(from); edge < graph.endEdge(from); edge++) {
                direct[graph.target(edge)] = graph.cost(edge);
            }
            direct[node] = Metric.UNREACHED;
            for (int out = in + 1; out < end; out++) {
                if (!hasDetour(graph.target(out), graph.cost(in) + graph.cost(out))) {
                    needed.add(in);
                    needed.add(out);
                }
            }
            for (int edge = graph.firstEdge(from); edge < graph.endEdge(from); edge++) {
                direct[graph.target(edge)] = Metric.UNREACHED;
            }
            work += 2L * graph.degree(from);
            if (needed.size() > 2 * allowed) {
                return false;
            }
        }
        return true;
    }

    /** Looks two edges deep, which finds most detours for a fraction of a search. A miss costs a spare shortcut. */
    private boolean hasDetour(int to, long cost) {
        if (direct[to] <= cost) {
            return true;
        }
        work += graph.degree(to);
        for (int edge = graph.firstEdge(to); edge < graph.endEdge(to); edge++) {
            if (direct[graph.target(edge)] + graph.cost(edge) <= cost) {
                return true;
            }
        }
        return false;
    }

    private void addShortcut(int node, int in, int out) {
        int shortcut = shortcuts.add(ShortcutPool.reversed(graph.shortcut(in)), graph.point(node), graph.shortcut(out));
        long cost = graph.cost(in) + graph.cost(out);
        graph.put(graph.target(in), graph.target(out), cost, shortcut);
        graph.put(graph.target(out), graph.target(in), cost, ShortcutPool.reversed(shortcut));
    }
}
