package dev.gridsolve.tomb.network;

import static dev.gridsolve.tomb.network.Network.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.graph.Dijkstra;

/**
 * Lists the nodes of a network in order of their distance from a source. The caller says through which of them the way
 * goes on, and may stop at any point. Starting again costs only as much as was searched.
 */
public final class Distances {
    private final Network network;
    private final Dijkstra search;

    public Distances(Network network) {
        this.network = network;
        search = new Dijkstra(network.nodes());
    }

    /** The source is the first node to be listed. */
    public void startAt(int source) {
        search.startAt(source);
    }

    /** The nearest node not yet listed, or {@link Network#NONE}. */
    public int next() {
        return search.next();
    }

    /** Lets ways go on through the node that was just listed. */
    public void passThrough(int node) {
        for (int arc = network.firstArc(node); arc != NONE; arc = network.nextArc(arc)) {
            if (!network.isBarred(arc)) {
                search.reach(network.head(arc), cost(node) + network.cost(arc), arc);
            }
        }
    }

    /** The distance to a node that has been listed. */
    public long cost(int node) {
        return search.cost(node);
    }

    /** The way to a node that has been listed. */
    public IntList arcsTo(int node) {
        IntList arcs = new IntList();
        for (int arc = search.entry(node); arc != NONE; arc = search.entry(network.tail(arc))) {
            arcs.add(arc);
        }
        arcs.reverse();
        return arcs;
    }
}
