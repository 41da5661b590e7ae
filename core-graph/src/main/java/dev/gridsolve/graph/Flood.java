package dev.gridsolve.graph;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The books of a breadth-first search. The caller keeps the loop, so that no call stands between it and its graph:
 *
 * <pre>{@code
 * flood.startAt(source);
 * for (int node = flood.next(); node != NONE; node = flood.next()) {
 *     for (int neighbour : neighbours(node)) flood.reach(neighbour, node);
 * }
 * }</pre>
 *
 * Starting again costs only as much as was reached.
 */
public final class Flood {
    private static final int UNREACHED = Integer.MIN_VALUE;

    private final int[] entries;
    private final IntList order = new IntList();
    private int taken;

    public Flood(int nodes) {
        entries = new int[nodes];
        Arrays.fill(entries, UNREACHED);
    }

    /** Forgets the last search, and begins one from any number of sources. */
    public Flood startAt(int... sources) {
        truncate(0);
        for (int source : sources) {
            reach(source, NONE);
        }
        return this;
    }

    /** Goes back to when so many nodes had been reached, and all of them taken. */
    public void truncate(int size) {
        while (order.size() > size) {
            entries[order.removeLast()] = UNREACHED;
        }
        taken = size;
    }

    /**
     * Queues a node, and returns whether it is new.
     *
     * @param entry what to remember of the way there: a parent, an arc or a depth
     */
    public boolean reach(int node, int entry) {
        if (reached(node)) {
            return false;
        }
        entries[node] = entry;
        order.add(node);
        return true;
    }

    /** The oldest node in the queue, or {@link Digraph#NONE}. */
    public int next() {
        return taken < order.size() ? order.get(taken++) : NONE;
    }

    /** Runs the whole loop over a graph. Entries are parents. */
    public Flood spread(Digraph graph) {
        for (int node = next(); node != NONE; node = next()) {
            for (int way = 0, ways = graph.degree(node); way < ways; way++) {
                int successor = graph.successor(node, way);
                if (successor != NONE) {
                    reach(successor, node);
                }
            }
        }
        return this;
    }

    public boolean reached(int node) {
        return entries[node] != UNREACHED;
    }

    public boolean reachedAny(BitSet nodes) {
        for (int node = nodes.nextSetBit(0); node >= 0; node = nodes.nextSetBit(node + 1)) {
            if (reached(node)) {
                return true;
            }
        }
        return false;
    }

    /** As it was given for a reached node; {@link Digraph#NONE} for a source. */
    public int entry(int node) {
        return entries[node];
    }

    /** The number of nodes reached. */
    public int size() {
        return order.size();
    }

    /** The nodes reached, nearer ones first. */
    public int node(int index) {
        return order.get(index);
    }

    public BitSet nodes() {
        BitSet nodes = new BitSet();
        for (int i = 0; i < size(); i++) {
            nodes.set(node(i));
        }
        return nodes;
    }
}
