package dev.gridsolve.order.cut;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.order.lp.SparseRow;
import java.util.BitSet;

/** A whole number that can be read off any walk, as a sum over the arcs that it takes. */
sealed interface Quantity {
    /** The sum, with the network's arcs as its columns. */
    SparseRow over(ArcSet network);

    /** Departures from a node less arrivals at it. */
    record Surplus(int node) implements Quantity {
        @Override
        public SparseRow over(ArcSet network) {
            Terms terms = new Terms();
            for (int arc = network.firstOut[node]; arc < network.firstOut[node + 1]; arc++) {
                terms.add(arc, 1);
            }
            for (int i = network.firstIn[node]; i < network.firstIn[node + 1]; i++) {
                terms.add(network.incoming[i], -1);
            }
            return terms.toRow();
        }
    }

    /** How often the walk leaves a set of nodes. */
    record Departures(BitSet nodes) implements Quantity {
        @Override
        public SparseRow over(ArcSet network) {
            Terms terms = new Terms();
            for (int node = nodes.nextSetBit(0); node >= 0; node = nodes.nextSetBit(node + 1)) {
                for (int arc = network.firstOut[node]; arc < network.firstOut[node + 1]; arc++) {
                    if (!nodes.get(network.heads[arc])) {
                        terms.add(arc, 1);
                    }
                }
            }
            return terms.toRow();
        }
    }

    /** How often the walk goes straight from one node to another, or also back if {@code bothWays}. */
    record Steps(int from, int to, boolean bothWays) implements Quantity {
        @Override
        public SparseRow over(ArcSet network) {
            Terms terms = new Terms();
            terms.add(network.find(from, to), 1);
            if (bothWays) {
                terms.add(network.find(to, from), 1);
            }
            return terms.toRow();
        }
    }

    /** Any sum over the arcs of a network. It means the same only in networks that have no other arcs. */
    record Sum(ArcSet origin, SparseRow row) implements Quantity {
        @Override
        public SparseRow over(ArcSet network) {
            Terms terms = new Terms();
            for (int term = 0; term < row.length(); term++) {
                int arc = row.column(term);
                int same = network == origin ? arc : network.find(origin.tails[arc], origin.heads[arc]);
                terms.add(same, row.coefficient(term));
            }
            return terms.toRow();
        }
    }

    /** A row in the making. */
    final class Terms {
        private final IntList arcs = new IntList();
        private final IntList coefficients = new IntList();

        /** Ignores an arc that the network does not have. */
        void add(int arc, int coefficient) {
            if (arc >= 0) {
                arcs.add(arc);
                coefficients.add(coefficient);
            }
        }

        SparseRow toRow() {
            return new SparseRow(arcs.toArray(), coefficients.toArray());
        }
    }
}
