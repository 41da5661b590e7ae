package dev.gridsolve.order.cut;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.graph.Adjacency;
import java.util.Arrays;

/**
 * The arcs that a closed walk from the start may take, sorted by tail and then by head. The cheapest walk that touches
 * every group, and only the {@linkplain TransitiveReduction passable} ones more than once, costs as much as the best
 * tour.
 */
final class ArcSet {
    final int nodes;
    final int[] tails;
    final int[] heads;

    /** How often a walk may take each arc. */
    final int[] limits;

    /** By node: its arcs. */
    final Adjacency outgoing;

    final Adjacency incoming;

    ArcSet(int nodes, int[] tails, int[] heads, int[] limits) {
        this.nodes = nodes;
        this.tails = tails;
        this.heads = heads;
        this.limits = limits;
        outgoing = Adjacency.byKey(tails, nodes);
        incoming = Adjacency.byKey(heads, nodes);
    }

    int arcs() {
        return tails.length;
    }

    /** The arc between two nodes, or a negative number. */
    int find(int from, int to) {
        int first = outgoing.degree(from) == 0 ? 0 : outgoing.successor(from, 0);
        return Arrays.binarySearch(heads, first, first + outgoing.degree(from), to);
    }

    /** The same arcs with other limits, less those whose limit is 0. */
    ArcSet limitedTo(int[] newLimits) {
        return new ArcSet(nodes, kept(tails, newLimits), kept(heads, newLimits), kept(newLimits, newLimits));
    }

    private static int[] kept(int[] byArc, int[] limits) {
        IntList kept = new IntList();
        for (int arc = 0; arc < limits.length; arc++) {
            if (limits[arc] > 0) {
                kept.add(byArc[arc]);
            }
        }
        return kept.toArray();
    }
}
