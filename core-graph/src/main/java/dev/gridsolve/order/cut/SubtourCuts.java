package dev.gridsolve.order.cut;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Flood;
import dev.gridsolve.order.model.Instance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Finds sets of nodes that hold a whole group and not the start, but that a fractional walk enters less than once
 * (Dantzig, Fulkerson and Johnson 1954).
 *
 * <p>Each group in turn asks for a unit of flow from the start. A single node that gets it joins the source, as no such
 * set can hold it. Paths are sought backwards from the group, so that they soon meet the growing source.
 */
final class SubtourCuts {
    private static final double NEGLIGIBLE = 1e-7;
    private static final double LEAST_VIOLATION = 1e-3;

    private final Instance problem;
    private final ArcSet support;
    private final double[] capacities;
    private final double[] flows;
    private final boolean[] isSource;

    /** A node's entry is the arc by which it leads on towards the group, along it or against it. */
    private final Flood search;

    SubtourCuts(Instance problem, ArcSet network, double[] values) {
        this.problem = problem;
        int[] used = new int[values.length];
        capacities = new double[values.length];
        for (int arc = 0, count = 0; arc < values.length; arc++) {
            if (values[arc] > NEGLIGIBLE) {
                used[arc] = 1;
                capacities[count++] = values[arc];
            }
        }
        support = network.limitedTo(used);
        flows = new double[support.arcs()];
        isSource = new boolean[network.nodes];
        search = new Flood(network.nodes);
    }

    /** Some violated sets; none only if there are none. */
    List<BitSet> find() {
        List<BitSet> cuts = new ArrayList<>();
        BitSet covered = new BitSet();
        isSource[0] = true;
        for (int group = 1; group < problem.members.length; group++) {
            int[] members = problem.members[group];
            if (Arrays.stream(members).allMatch(covered::get)) {
                continue;
            }
            if (receivesUnitFlow(members)) {
                isSource[members[0]] = members.length == 1;
            } else {
                BitSet cut = reachedNodes();
                covered.or(cut);
                cuts.add(cut);
            }
        }
        return cuts;
    }

    private boolean receivesUnitFlow(int[] sinks) {
        Arrays.fill(flows, 0);
        for (double total = 0; total < 1 - LEAST_VIOLATION; ) {
            int source = searchBackFrom(sinks);
            if (source == NONE) {
                return false;
            }
            total += augment(source);
        }
        return true;
    }

    /** The first source found that can send more to a sink, if any. */
    private int searchBackFrom(int[] sinks) {
        search.startAt(sinks);
        for (int node = search.next(); node != NONE; node = search.next()) {
            if (isSource[node]) {
                return node;
            }
            for (int i = 0; i < support.incoming.degree(node); i++) {
                int arc = support.incoming.successor(node, i);
                if (capacities[arc] - flows[arc] > NEGLIGIBLE) {
                    search.reach(support.tails[arc], arc);
                }
            }
            for (int i = 0; i < support.outgoing.degree(node); i++) {
                int arc = support.outgoing.successor(node, i);
                if (flows[arc] > NEGLIGIBLE) {
                    search.reach(support.heads[arc], arc);
                }
            }
        }
        return NONE;
    }

    private double augment(int source) {
        double amount = 1;
        for (int node = source; search.entry(node) != NONE; node = successor(node)) {
            int arc = search.entry(node);
            amount = Math.min(amount, support.tails[arc] == node ? capacities[arc] - flows[arc] : flows[arc]);
        }
        for (int node = source; search.entry(node) != NONE; node = successor(node)) {
            flows[search.entry(node)] += support.tails[search.entry(node)] == node ? amount : -amount;
        }
        return amount;
    }

    private int successor(int node) {
        return support.tails[search.entry(node)] + support.heads[search.entry(node)] - node;
    }

    /** The unused nodes of a group come along, or the walk would evade the cut by merely changing to one of them. */
    private BitSet reachedNodes() {
        BitSet nodes = search.nodes();
        for (int i = 0; i < search.size(); i++) {

            for (int sibling : problem.members[problem.groupOf[search.node(i)]]) {
                if (support.outgoing.degree(sibling) == 0) {
                    nodes.set(sibling);
                }
            }
        }
        return nodes;
    }
}
