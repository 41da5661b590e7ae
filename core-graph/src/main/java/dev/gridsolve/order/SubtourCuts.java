package dev.gridsolve.order;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Finds sets of nodes that hold a whole group and not the start, but that a fractional walk enters less than once.
 *
 * <p>Each group in turn asks for a unit of flow from the start. A single node that gets it joins the source, as no such
 * set can hold it. Paths are sought backwards from the group, so that they soon meet the growing source.
 */
final class SubtourCuts {
    private static final double NEGLIGIBLE = 1e-7;
    private static final double LEAST_VIOLATION = 1e-3;
    private static final int NO_ARC = -1;

    private final OrderProblem problem;
    private final Network support;
    private final double[] capacities;
    private final double[] flows;
    private final boolean[] isSource;

    /** The nodes that the last search reached. */
    private final int[] queue;

    private int reached;
    private final int[] visitedIn;
    private int search;

    /** The arc by which each reached node leads on towards the group, along it or against it. */
    private final int[] onward;

    private SubtourCuts(OrderProblem problem, Network network, double[] values) {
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
        queue = new int[network.nodes];
        visitedIn = new int[network.nodes];
        onward = new int[network.nodes];
    }

    /** Some violated sets; none only if there are none. */
    static List<BitSet> find(OrderProblem problem, Network network, double[] values) {
        return new SubtourCuts(problem, network, values).find();
    }

    private List<BitSet> find() {
        List<BitSet> cuts = new ArrayList<>();
        BitSet covered = new BitSet();
        isSource[0] = true;
        for (int group = 1; group < problem.members.length; group++) {
            int[] members = problem.members[group];
            if (containsAll(covered, members)) {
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
            if (source < 0) {
                return false;
            }
            total += augment(source);
        }
        return true;
    }

    /** The first source found that can send more to a sink, or -1. */
    private int searchBackFrom(int[] sinks) {
        search++;
        reached = 0;
        for (int sink : sinks) {
            reach(sink, NO_ARC);
        }
        for (int next = 0; next < reached; next++) {
            int node = queue[next];
            if (isSource[node]) {
                return node;
            }
            for (int i = support.firstIn[node]; i < support.firstIn[node + 1]; i++) {
                int arc = support.incoming[i];
                if (capacities[arc] - flows[arc] > NEGLIGIBLE) {
                    reach(support.tails[arc], arc);
                }
            }
            for (int arc = support.firstOut[node]; arc < support.firstOut[node + 1]; arc++) {
                if (flows[arc] > NEGLIGIBLE) {
                    reach(support.heads[arc], arc);
                }
            }
        }
        return -1;
    }

    private void reach(int node, int arc) {
        if (visitedIn[node] != search) {
            visitedIn[node] = search;
            onward[node] = arc;
            queue[reached++] = node;
        }
    }

    private double augment(int source) {
        double amount = 1;
        for (int node = source; onward[node] != NO_ARC; node = successor(node)) {
            int arc = onward[node];
            amount = Math.min(amount, support.tails[arc] == node ? capacities[arc] - flows[arc] : flows[arc]);
        }
        for (int node = source; onward[node] != NO_ARC; node = successor(node)) {
            flows[onward[node]] += support.tails[onward[node]] == node ? amount : -amount;
        }
        return amount;
    }

    private int successor(int node) {
        return support.tails[onward[node]] + support.heads[onward[node]] - node;
    }

    /** The unused nodes of a group come along, or the walk would evade the cut by merely changing to one of them. */
    private BitSet reachedNodes() {
        BitSet nodes = new BitSet();
        for (int i = 0; i < reached; i++) {
            nodes.set(queue[i]);
            for (int sibling : problem.members[problem.groupOf[queue[i]]]) {
                if (support.firstOut[sibling] == support.firstOut[sibling + 1]) {
                    nodes.set(sibling);
                }
            }
        }
        return nodes;
    }

    private static boolean containsAll(BitSet set, int[] nodes) {
        for (int node : nodes) {
            if (!set.get(node)) {
                return false;
            }
        }
        return true;
    }
}
