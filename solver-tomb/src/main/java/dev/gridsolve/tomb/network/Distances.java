package dev.gridsolve.tomb.network;

import static dev.gridsolve.tomb.network.Network.NONE;

import dev.gridsolve.collect.IntList;

/**
 * Lists the nodes of a network in order of their distance from a source. The caller says through which of them the way
 * goes on, and may stop at any point. Starting again costs only as much as was searched.
 */
public final class Distances {
    private final Network network;
    private final Wavefront wavefront;
    private final int[] entrances;
    private final IntList reached = new IntList();

    public Distances(Network network) {
        this.network = network;
        wavefront = new Wavefront(network.nodes());
        entrances = new int[network.nodes()];
    }

    /** The source is the first node to be listed. */
    public void startAt(int source) {
        while (!reached.isEmpty()) {
            wavefront.costs[reached.removeLast()] = Wavefront.UNREACHED;
        }
        wavefront.abandon();
        reach(source, 0, NONE);
    }

    /** The nearest node not yet listed, or {@link Network#NONE}. */
    public int next() {
        return wavefront.take();
    }

    /** Lets ways go on through the node that was just listed. */
    public void passThrough(int node) {
        for (int arc = network.firstArc(node); arc != NONE; arc = network.nextArc(arc)) {
            if (cost(network.head(arc)) > cost(node) && !network.isBarred(arc)) {
                reach(network.head(arc), cost(node) + network.cost(arc), arc);
            }
        }
    }

    /** The distance to a node that has been listed. */
    public long cost(int node) {
        return wavefront.costs[node];
    }

    /** The way to a node that has been listed. */
    public IntList arcsTo(int node) {
        IntList arcs = new IntList();
        for (int arc = entrances[node]; arc != NONE; arc = entrances[network.tail(arc)]) {
            arcs.add(arc);
        }
        arcs.reverse();
        return arcs;
    }

    private void reach(int node, long cost, int entrance) {
        if (wavefront.offer(node, cost)) {
            reached.add(node);
            entrances[node] = entrance;
        }
    }
}
