package dev.gridsolve.tomb.network;

import static dev.gridsolve.tomb.network.Network.NONE;

import dev.gridsolve.collect.IntList;
import java.util.Arrays;

/** A spanning forest of what is left of a network, grown from the starts, and which of its edges lie on no loop. */
public final class Bridges {
    private static final int UNSEEN = -1;

    private final Network network;
    private final IntList order = new IntList(64);
    private final int[] ranks;
    private final int[] entrances;
    /** Leads, by following it, to the node nearest the start among those that loops join to this one. */
    private final int[] joined;

    private int loops;

    Bridges(Network network) {
        this.network = network;
        ranks = new int[network.nodes()];
        Arrays.fill(ranks, UNSEEN);
        entrances = new int[network.nodes()];
        joined = new int[network.nodes()];
        int rank = 0;
        for (int explorer = 0; explorer < network.maze().explorers(); explorer++) {
            if (ranks[network.start(explorer)] == UNSEEN) {
                add(network.start(explorer), NONE);
            }
            while (rank < order.size()) {
                grow(order.get(rank++));
            }
        }
    }

    /** The number of nodes that are left. */
    public int size() {
        return order.size();
    }

    /** The nodes that are left, each after its parent. */
    public int node(int rank) {
        return order.get(rank);
    }

    /** A node's place in that order. */
    public int rank(int node) {
        return ranks[node];
    }

    /** The arc from the node's parent, or {@link Network#NONE} at a root. */
    public int entrance(int node) {
        return entrances[node];
    }

    /** Whether the node's entrance is the only way to it and to all below it. */
    public boolean isBehindBridge(int node) {
        return joined[node] == node && entrances[node] != NONE;
    }

    /** The number of independent loops. */
    public int loops() {
        return loops;
    }

    private void add(int node, int entrance) {
        ranks[node] = order.size();
        order.add(node);
        entrances[node] = entrance;
        joined[node] = node;
    }

    private void grow(int node) {
        for (int arc = network.firstArc(node); arc != NONE; arc = network.nextArc(arc)) {
            int next = network.head(arc);
            if (ranks[next] == UNSEEN) {
                add(next, arc);
            } else if (ranks[next] > ranks[node]) {
                closeLoop(node, next);
            }
        }
    }

    private void closeLoop(int one, int other) {
        loops++;
        for (one = top(one), other = top(other); one != other; one = top(one), other = top(other)) {
            int lower = ranks[one] > ranks[other] ? one : other;
            joined[lower] = network.tail(entrances[lower]);
        }
    }

    private int top(int node) {
        while (joined[node] != node) {
            joined[node] = joined[joined[node]];
            node = joined[node];
        }
        return node;
    }
}
