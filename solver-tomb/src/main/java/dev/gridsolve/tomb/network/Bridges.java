package dev.gridsolve.tomb.network;

import static dev.gridsolve.tomb.network.Network.NONE;

import dev.gridsolve.graph.Flood;
import dev.gridsolve.graph.UnionFind;

/** A spanning forest of what is left of a network, grown from the starts, and which of its edges lie on no loop. */
public final class Bridges {
    private final Network network;
    /** Its entries are the arcs from parents. */
    private final Flood forest;

    private final int[] ranks;
    /** The ranks that loops join. A set goes by the one nearest the start. */
    private final UnionFind joined;

    /** By explorer, with one more for the end. */
    private final int[] firstRanks;

    private int loops;

    Bridges(Network network) {
        this.network = network;
        forest = new Flood(network.nodes());
        ranks = new int[network.nodes()];
        joined = new UnionFind(network.nodes());
        firstRanks = new int[network.maze().explorers() + 1];
        for (int explorer = 0; explorer < network.maze().explorers(); explorer++) {
            add(network.start(explorer), NONE);
            for (int node = forest.next(); node != NONE; node = forest.next()) {
                grow(node);
            }
            firstRanks[explorer + 1] = forest.size();
        }
    }

    /** The number of nodes that are left. */
    public int size() {
        return forest.size();
    }

    /** The nodes that are left, each after its parent. */
    public int node(int rank) {
        return forest.node(rank);
    }

    /** The first of the ranks of the explorer's tree, which end where those of the next explorer begin. */
    public int firstRank(int explorer) {
        return firstRanks[explorer];
    }

    /** A node's place in that order. */
    public int rank(int node) {
        return ranks[node];
    }

    /** The arc from the node's parent, or {@link Network#NONE} at a root. */
    public int entrance(int node) {
        return forest.entry(node);
    }

    /** Whether the node's entrance is the only way to it and to all below it. */
    public boolean isBehindBridge(int node) {
        return joined.find(ranks[node]) == ranks[node] && entrance(node) != NONE;
    }

    /** The number of independent loops. */
    public int loops() {
        return loops;
    }

    private boolean add(int node, int entrance) {
        boolean fresh = forest.reach(node, entrance);
        if (fresh) {
            ranks[node] = forest.size() - 1;
        }
        return fresh;
    }

    private void grow(int node) {
        for (int arc = network.firstArc(node); arc != NONE; arc = network.nextArc(arc)) {
            int next = network.head(arc);
            if (!add(next, arc) && ranks[next] > ranks[node]) {
                closeLoop(ranks[node], ranks[next]);
            }
        }
    }

    private void closeLoop(int one, int other) {
        loops++;
        while (joined.find(one) != joined.find(other)) {
            int lower = Math.max(joined.find(one), joined.find(other));
            joined.union(lower, ranks[network.tail(entrance(node(lower)))]);
        }
    }
}
