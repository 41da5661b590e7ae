package dev.gridsolve.tomb.subgoal;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.tomb.network.Bridges;
import dev.gridsolve.tomb.network.Network;
import java.util.ArrayList;
import java.util.List;

/** What is left of a network, between its stops: the sites, which come first, the endings and the junctions. */
final class StopGraph {
    /**
     * The way from one stop to the next, through any doors between them.
     *
     * @param gate the subgoals that must be done before it can be walked, a lock at its end apart
     */
    record Road(int target, long cost, long gate, int firstArc) {}

    private static final Road[] NO_ROADS = {};

    private final SubgoalBits bits;
    private final Network network;
    private final Bridges bridges;
    private final IntList nodes = new IntList();

    /** Each rank's stop plus one. */
    private final int[] stopOfRank;

    private final Road[][] roads;

    StopGraph(SubgoalBits bits) {
        this.bits = bits;
        network = bits.problem.network();
        bridges = bits.problem.bridges();
        stopOfRank = new int[bridges.size()];
        for (int site = 0; site < bits.sites(); site++) {
            addStop(bits.node(site));
        }
        for (int rank = 0; rank < bridges.size(); rank++) {
            int node = bridges.node(rank);
            if (stopOfRank[rank] == 0 && (network.degree(node) != 2 || bits.problem.isEnding(0, node))) {
                addStop(node);
            }
        }
        roads = new Road[stops()][];
        List<Road> found = new ArrayList<>();
        for (int stop = 0; stop < stops(); stop++) {
            for (int arc = network.firstArc(node(stop)); arc != NONE; arc = network.nextArc(arc)) {
                addRoad(arc, found);
            }
            roads[stop] = found.toArray(NO_ROADS);
            found.clear();
        }
    }

    int stops() {
        return nodes.size();
    }

    int node(int stop) {
        return nodes.get(stop);
    }

    Road[] roadsFrom(int stop) {
        return roads[stop];
    }

    /** The arc that carries a road on, or none at a stop. */
    int onward(int arc) {
        int node = network.head(arc);
        int first = network.firstArc(node);
        return stop(node) != NONE ? NONE : first == Network.reverse(arc) ? network.nextArc(first) : first;
    }

    private void addRoad(int firstArc, List<Road> found) {
        long cost = 0;
        long gate = 0;
        int end = NONE;
        for (int arc = firstArc; arc != NONE; arc = onward(arc)) {
            if (network.isBarred(arc)) {
                return;
            }
            end = network.head(arc);
            cost += network.cost(arc);
            gate |= bits.problem.gate(end) == 0 ? 0 : bits.subgoalsFor(bits.problem.held(end));
        }
        found.add(new Road(stop(end), cost, gate, firstArc));
    }

    private int stop(int node) {
        return stopOfRank[bridges.rank(node)] - 1;
    }

    private void addStop(int node) {
        nodes.add(node);
        stopOfRank[bridges.rank(node)] = nodes.size();
    }
}
