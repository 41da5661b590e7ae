package dev.gridsolve.order.cut;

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

    /** The arcs out of a node are those from {@code firstOut[node]} up to {@code firstOut[node + 1]}. */
    final int[] firstOut;

    /** Likewise, the places in {@link #incoming} of the arcs into a node. */
    final int[] firstIn;

    final int[] incoming;

    ArcSet(int nodes, int[] tails, int[] heads, int[] limits) {
        this.nodes = nodes;
        this.tails = tails;
        this.heads = heads;
        this.limits = limits;
        firstOut = offsets(tails);
        firstIn = offsets(heads);
        incoming = new int[heads.length];
        int[] next = firstIn.clone();
        for (int arc = 0; arc < heads.length; arc++) {
            incoming[next[heads[arc]]++] = arc;
        }
    }

    int arcs() {
        return tails.length;
    }

    /** The arc between two nodes, or a negative number. */
    int find(int tail, int head) {
        return Arrays.binarySearch(heads, firstOut[tail], firstOut[tail + 1], head);
    }

    /** The arc that leads the other way, or a negative number. */
    int reverseOf(int arc) {
        return find(heads[arc], tails[arc]);
    }

    /** The same arcs with other limits, less those whose limit is 0. */
    ArcSet limitedTo(int[] newLimits) {
        int count = 0;
        for (int limit : newLimits) {
            count += limit > 0 ? 1 : 0;
        }
        int[] keptTails = new int[count];
        int[] keptHeads = new int[count];
        int[] keptLimits = new int[count];
        for (int arc = 0, kept = 0; kept < count; arc++) {
            if (newLimits[arc] > 0) {
                keptTails[kept] = tails[arc];
                keptHeads[kept] = heads[arc];
                keptLimits[kept++] = newLimits[arc];
            }
        }
        return new ArcSet(nodes, keptTails, keptHeads, keptLimits);
    }

    private int[] offsets(int[] ends) {
        int[] offsets = new int[nodes + 1];
        for (int node : ends) {
            offsets[node + 1]++;
        }
        for (int node = 0; node < nodes; node++) {
            offsets[node + 1] += offsets[node];
        }
        return offsets;
    }
}
