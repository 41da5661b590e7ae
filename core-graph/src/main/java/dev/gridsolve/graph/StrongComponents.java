package dev.gridsolve.graph;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.search.Budget;

/**
 * Strongly connected components, by the path-based method (Gabow 2000). They are found as they are asked for, and
 * numbered from 0 so that a component leads only to lower ones.
 */
public final class StrongComponents {
    private static final int NODES_PER_CHECK = 1 << 14;

    private final Digraph graph;
    private final Budget budget;

    /** By node: 0 if unseen, its depth from 1 among the {@link #open} nodes, or its component's complement. */
    private final int[] labels;

    private final IntList representatives = new IntList();
    private final IntList open = new IntList();
    private final IntList boundaries = new IntList();
    private final IntList path = new IntList();
    private int entered;

    /** Any query may throw {@link Budget.Spent}, after which no other may be made. */
    public StrongComponents(Digraph graph, int nodes, Budget budget) {
        this.graph = graph;
        this.budget = budget;
        budget.reserve(2L * Integer.BYTES * nodes);
        labels = new int[nodes];
    }

    /** The node's component. Afterwards everything that it leads to has one too. */
    public int of(int node) {
        if (labels[node] == 0) {
            explore(node);
        }
        return ~labels[node];
    }

    /** The node's component, or {@link Digraph#NONE} if nothing that was asked about leads to it. */
    public int known(int node) {
        return ~labels[node];
    }

    /** The one node that stands for all in the given node's component. */
    public int representative(int node) {
        return representatives.get(of(node));
    }

    private void explore(int root) {

        int node = root;
        int way = 0;
        enter(root);
        while (true) {
            if (way == graph.degree(node)) {
                leave(node);
                if (path.isEmpty()) {
                    return;
                }
                way = path.removeLast();
                node = path.removeLast();
                continue;
            }
            int next = graph.successor(node, way++);
            int label = next == NONE ? -1 : labels[next];
            if (label == 0) {
                path.add(node);
                path.add(way);
                enter(next);
                node = next;
                way = 0;
            }
            while (label > 0 && boundaries.last() > label) {
                boundaries.removeLast();
            }
        }
    }

    private void enter(int node) {
        if (++entered % NODES_PER_CHECK == 0) {
            budget.check();
        }
        open.add(node);
        labels[node] = open.size();
        boundaries.add(open.size());
    }

    private void leave(int node) {
        if (boundaries.last() == labels[node]) {
            for (int first = boundaries.removeLast(); open.size() >= first; ) {
                labels[open.removeLast()] = ~representatives.size();
            }
            representatives.add(node);
        }
    }
}
