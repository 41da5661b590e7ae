package dev.gridsolve.tomb.check;

import static dev.gridsolve.tomb.check.RegionGraph.SMALL_KEY;

import dev.gridsolve.random.SplitMix;
import java.util.Arrays;
import java.util.BitSet;

/** A game in progress, as far as winning it goes. It is built up in place, and left alone once it is in a table. */
final class Situation {
    private static final long OVERHEAD_BYTES = 240;

    /** For each explorer, a node that they can walk to and from at no loss. */
    final int[] anchors;
    /** The tokens visited: things picked up and locks opened. */
    final BitSet taken;
    /** The letters held. */
    int keys;
    /** The small keys in hand. Below zero in a cautious guess that counts a lock but not the key that went into it. */
    int spare;

    private Situation(int[] anchors, BitSet taken, int keys, int spare) {
        this.anchors = anchors;
        this.taken = taken;
        this.keys = keys;
        this.spare = spare;
    }

    static Situation atStart(RegionGraph graph) {
        Situation start = new Situation(graph.starts(), new BitSet(), 0, 0);
        for (int node : start.anchors) {
            start.visit(graph, node);
        }
        return start;
    }

    Situation copy() {
        return new Situation(anchors.clone(), (BitSet) taken.clone(), keys, spare);
    }

    /** Takes what lies on the node, or opens its lock. */
    void visit(RegionGraph graph, int node) {
        if (graph.tokens.get(node) && !taken.get(node)) {
            taken.set(node);
            keys |= graph.gives(node) & ~SMALL_KEY;
            spare += (graph.gives(node) == SMALL_KEY ? 1 : 0) - (graph.needs(node) == SMALL_KEY ? 1 : 0);
        }
    }

    void visitAll(RegionGraph graph, BitSet nodes) {
        for (int node = nodes.nextSetBit(0); node >= 0; node = nodes.nextSetBit(node + 1)) {
            visit(graph, node);
        }
    }

    /** Whether the node is no door or lock, is open, or can be opened. */
    boolean hasKeyTo(RegionGraph graph, int node) {
        return graph.needs(node) == SMALL_KEY ? spare > 0 || taken.get(node) : (graph.needs(node) & ~keys) == 0;
    }

    /** Those of the tokens that are not yet taken. */
    BitSet untaken(BitSet tokens) {
        BitSet left = (BitSet) tokens.clone();
        left.andNot(taken);
        return left;
    }

    boolean hasCollected(RegionGraph graph) {
        return (graph.wantedKeys & ~keys) == 0 && untaken(graph.wanted).isEmpty();
    }

    /** About what it takes up in a table. */
    long bytes() {
        return OVERHEAD_BYTES + taken.size() / Byte.SIZE;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Situation that
                && keys == that.keys
                && spare == that.spare
                && Arrays.equals(anchors, that.anchors)
                && taken.equals(that.taken);
    }

    /** A bit set's own hash folds the halves of a word together, and so maps many sets of locks to one value. */
    @Override
    public int hashCode() {
        long hash = Arrays.hashCode(anchors);
        for (long word : taken.toLongArray()) {
            hash = SplitMix.mix(hash) + word;
        }
        return (int) SplitMix.mix(hash);
    }
}
