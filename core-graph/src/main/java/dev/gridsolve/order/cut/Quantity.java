package dev.gridsolve.order.cut;

import dev.gridsolve.order.lp.SparseRow;
import java.util.BitSet;

/** A whole number that can be read off any walk, as a sum over the arcs that it takes. */
sealed interface Quantity {
    /** The sum, with the network's arcs as its columns. An arc that the network lacks is left out. */
    SparseRow over(ArcSet network);

    /** Departures from a node less arrivals at it. */
    record Surplus(int node) implements Quantity {
        @Override
        public SparseRow over(ArcSet network) {
            SparseRow row = new SparseRow();
            network.outgoing.of(node).forEach(arc -> row.add(arc, 1));
            network.incoming.of(node).forEach(arc -> row.add(arc, -1));
            return row;
        }
    }

    /** How often the walk leaves a set of nodes. */
    record Departures(BitSet nodes) implements Quantity {
        @Override
        public SparseRow over(ArcSet network) {
            SparseRow row = new SparseRow();
            for (int node = nodes.nextSetBit(0); node >= 0; node = nodes.nextSetBit(node + 1)) {
                for (int i = 0; i < network.outgoing.degree(node); i++) {
                    int arc = network.outgoing.successor(node, i);
                    if (!nodes.get(network.heads[arc])) {
                        row.add(arc, 1);
                    }
                }
            }
            return row;
        }
    }

    /** How often the walk goes straight from one node to another, or also back if {@code bothWays}. */
    record Steps(int from, int to, boolean bothWays) implements Quantity {
        @Override
        public SparseRow over(ArcSet network) {
            SparseRow there = new SparseRow().add(network.find(from, to), 1);
            return bothWays ? there.add(network.find(to, from), 1) : there;
        }
    }

    /** Any sum over the arcs of a network. It means the same only in networks that have no other arcs. */
    record Sum(ArcSet origin, SparseRow row) implements Quantity {
        @Override
        public SparseRow over(ArcSet network) {
            SparseRow moved = new SparseRow();
            for (int term = 0; term < row.length(); term++) {
                int arc = row.column(term);
                int same = network == origin ? arc : network.find(origin.tails[arc], origin.heads[arc]);
                moved.add(same, row.coefficient(term));
            }
            return moved;
        }
    }
}
