package dev.gridsolve.tomb.check;

import dev.gridsolve.collect.IntList;
import java.util.function.IntPredicate;

/** Strongly connected components, by the path-based method, without recursion. */
final class Components {
    private final RegionGraph graph;
    private final IntPredicate usableArc;
    /** Zero before a node is met, then its place in {@link #open} from 1, and at last its component, above those. */
    private final int[] labels;

    private final int[] nextArcs;
    private final IntList path = new IntList();
    private final IntList open = new IntList();
    private final IntList boundaries = new IntList();
    private int lastComponent;

    Components(RegionGraph graph, IntPredicate usableArc) {
        this.graph = graph;
        this.usableArc = usableArc;
        labels = new int[graph.size()];
        nextArcs = new int[graph.size()];
        lastComponent = graph.size();
        for (int root = 0; root < labels.length; root++) {
            if (labels[root] == 0) {
                descend(root);
                while (!path.isEmpty()) {
                    advance(path.get(path.size() - 1));
                }
            }
        }
    }

    /** Equal for the nodes of one component. */
    int of(int node) {
        return labels[node];
    }

    /** Whether usable arcs lead from either end of the arc to the other. */
    boolean onCycle(int arc) {
        return labels[graph.tail(arc)] == labels[graph.head(arc)];
    }

    private void descend(int node) {
        path.add(node);
        open.add(node);
        labels[node] = open.size();
        boundaries.add(open.size());
        nextArcs[node] = graph.firstArc(node);
    }

    private void advance(int node) {
        int arc = nextArcs[node]++;
        if (arc == graph.firstArc(node + 1)) {
            retreat(node);
        } else if (usableArc.test(arc)) {
            int head = graph.head(arc);
            if (labels[head] == 0) {
                descend(head);
            }
            while (lastBoundary() > labels[head]) {
                boundaries.removeLast();
            }
        }
    }

    private void retreat(int node) {
        path.removeLast();
        if (lastBoundary() == labels[node]) {
            int first = boundaries.removeLast();
            lastComponent++;
            while (open.size() >= first) {
                labels[open.removeLast()] = lastComponent;
            }
        }
    }

    private int lastBoundary() {
        return boundaries.get(boundaries.size() - 1);
    }
}
