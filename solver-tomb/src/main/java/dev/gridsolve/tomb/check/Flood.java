package dev.gridsolve.tomb.check;

import static dev.gridsolve.tomb.check.RegionGraph.NONE;
import static dev.gridsolve.tomb.check.RegionGraph.SMALL_KEY;

import dev.gridsolve.collect.IntList;
import java.util.BitSet;
import java.util.function.IntPredicate;

/**
 * Spreads through a graph in linear time, opening each door once its key is met. It is generous: a key counts wherever
 * it was found, and one small key opens every lock. So what a flood does not reach, no play does.
 *
 * <p>Each run replaces the last one's result.
 */
final class Flood {
    static final IntPredicate EVERY_ARC = arc -> true;

    static final int EVERY_KEY = -1;

    private final RegionGraph graph;
    private final int[] stamps;
    private final int[] entries;
    private final int[] order;
    private final IntList shutOut = new IntList();
    private int stamp;
    private int size;
    private int keys;

    Flood(RegionGraph graph) {
        this.graph = graph;
        stamps = new int[graph.size()];
        entries = new int[graph.size()];
        order = new int[graph.size()];
    }

    /** Spreads from where all explorers are. */
    Flood run(Situation from, IntPredicate usableArc) {
        return run(from.anchors, from.keys | (from.spare > 0 ? SMALL_KEY : 0), from.taken, usableArc);
    }

    /**
     * Spreads from the seeds.
     *
     * @param taken the tokens that are used up: locks that are open, and keys that are gone
     */
    Flood run(int[] seeds, int keysHeld, BitSet taken, IntPredicate usableArc) {
        stamp++;
        size = 0;
        keys = keysHeld;
        shutOut.clear();
        for (int seed : seeds) {
            enter(seed, NONE);
        }
        for (int i = 0; i < size; i++) {
            int node = order[i];
            if ((graph.gives(node) & ~keys) != 0 && !taken.get(node)) {
                keys |= graph.gives(node);
                admitWaiting();
            }
            for (int arc = graph.firstArc(node), end = graph.firstArc(node + 1); arc < end; arc++) {
                int head = graph.head(arc);
                if (reached(head) || !usableArc.test(arc)) {
                    continue;
                }
                if ((graph.needs(head) & ~keys) == 0 || taken.get(head)) {
                    enter(head, arc);
                } else {
                    shutOut.add(arc);
                }
            }
        }
        return this;
    }

    boolean reached(int node) {
        return stamps[node] == stamp;
    }

    boolean reachedAny(BitSet nodes) {
        for (int node = nodes.nextSetBit(0); node >= 0; node = nodes.nextSetBit(node + 1)) {
            if (reached(node)) {
                return true;
            }
        }
        return false;
    }

    /** The number of nodes reached. */
    int size() {
        return size;
    }

    /** The nodes reached, nearer ones first. */
    int node(int index) {
        return order[index];
    }

    BitSet nodes() {
        BitSet nodes = new BitSet();
        for (int i = 0; i < size; i++) {
            nodes.set(order[i]);
        }
        return nodes;
    }

    /** The arc by which a reached node was entered; {@link RegionGraph#NONE} for a seed. */
    int entry(int node) {
        return entries[node];
    }

    /** The keys held at the end. */
    int keys() {
        return keys;
    }

    boolean reachedFinish(int explorer) {
        for (int i = 0; i < size; i++) {
            if (graph.mayFinish(explorer, order[i])) {
                return true;
            }
        }
        return false;
    }

    private void admitWaiting() {
        for (int i = 0; i < shutOut.size(); i++) {
            int arc = shutOut.get(i);
            if ((graph.needs(graph.head(arc)) & ~keys) == 0) {
                enter(graph.head(arc), arc);
            }
        }
    }

    private void enter(int node, int arc) {
        if (!reached(node)) {
            stamps[node] = stamp;
            entries[node] = arc;
            order[size++] = node;
        }
    }
}
