package dev.gridsolve.search;

import dev.gridsolve.collect.Capacity;
import dev.gridsolve.collect.StateTable;
import java.util.Arrays;

/** The states that a search has met, each stored once, named by an int and linked to the state it came from. */
final class SearchTree {
    static final int NO_PARENT = -1;

    private final StateTable table = new StateTable();
    private int[] parents = new int[32];

    /** The state's node. A new one gets the number {@link #size()} and this parent. */
    int reach(long state, int parent) {
        int fresh = table.size();
        int node = table.intern(state);
        if (node == fresh) {
            if (node == parents.length) {
                parents = Arrays.copyOf(parents, Capacity.doubled(node));
            }
            parents[node] = parent;
        }
        return node;
    }

    void reparent(int node, int parent) {
        parents[node] = parent;
    }

    int parent(int node) {
        return parents[node];
    }

    /** Tells a batch the nodes that its edges lead to. The caller gives the new ones their parents. */
    void reachAll(EdgeBatch batch) {
        table.internAll(batch.targets, batch.size, batch.nodes);
        while (table.size() >= parents.length) {
            parents = Arrays.copyOf(parents, Capacity.doubled(parents.length));
        }
    }

    int find(long state) {
        return table.find(state);
    }

    long state(int node) {
        return table.state(node);
    }

    int size() {
        return table.size();
    }

    /** The states from the root to the node. */
    long[] statesTo(int node) {
        int length = 0;
        for (int at = node; at != NO_PARENT; at = parents[at]) {
            length++;
        }
        long[] states = new long[length];
        for (int at = node; at != NO_PARENT; at = parents[at]) {
            states[--length] = table.state(at);
        }
        return states;
    }

    long bytes() {
        return table.bytes() + (long) Integer.BYTES * parents.length;
    }
}
