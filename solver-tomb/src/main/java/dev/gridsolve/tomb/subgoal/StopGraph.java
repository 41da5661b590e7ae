package dev.gridsolve.tomb.subgoal;

import static dev.gridsolve.tomb.network.Network.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.tomb.network.Bridges;
import dev.gridsolve.tomb.network.Network;
import dev.gridsolve.tomb.network.SubgoalProblem;

/**
 * What is left of a network, in flat arrays. Stops are the sites, which come first, the endings and the junctions. A
 * road runs from one stop to the next, through any doors between them.
 */
final class StopGraph {
    /** By stop: the first of its roads, which end where those of the next stop begin. */
    final int[] firstRoads;

    final int[] targets;
    final long[] costs;
    /** The subgoals that must be done before the road can be walked, a lock at its end apart. */
    final long[] gates;

    private final SubgoalBits bits;
    private final SubgoalProblem problem;
    private final Network network;
    private final Bridges bridges;
    private final int[] nodes;
    /** Each rank's stop plus one. */
    private final int[] stopOfRank;

    private final int[] firstArcs;
    private int stops;
    private int roads;

    StopGraph(SubgoalBits bits) {
        this.bits = bits;
        problem = bits.problem;
        network = problem.network();
        bridges = problem.bridges();
        nodes = new int[bridges.size()];
        stopOfRank = new int[bridges.size()];
        for (int site = 0; site < bits.sites(); site++) {
            addStop(bits.node(site));
        }
        for (int rank = 0; rank < bridges.size(); rank++) {
            int node = bridges.node(rank);
            if (stopOfRank[rank] == 0 && (!hasTwoArcs(node) || problem.isEnding(0, node))) {
                addStop(node);
            }
        }
        firstRoads = new int[stops + 1];
        targets = new int[2 * (stops + bridges.loops())];
        costs = new long[targets.length];
        gates = new long[targets.length];
        firstArcs = new int[targets.length];
        for (int stop = 0; stop < stops; stop++) {
            for (int arc = network.firstArc(nodes[stop]); arc != NONE; arc = network.nextArc(arc)) {
                addRoad(arc);
            }
            firstRoads[stop + 1] = roads;
        }
    }

    int stops() {
        return stops;
    }

    int node(int stop) {
        return nodes[stop];
    }

    void addArcs(int road, IntList arcs) {
        for (int arc = firstArcs[road]; arc != NONE; arc = onward(arc)) {
            arcs.add(arc);
        }
    }

    private void addRoad(int firstArc) {
        long cost = 0;
        long gate = 0;
        int end = NONE;
        for (int arc = firstArc; arc != NONE; arc = onward(arc)) {
            if (network.isBarred(arc)) {
                return;
            }
            end = network.head(arc);
            cost += network.cost(arc);
            gate |= problem.gate(end) == 0 ? 0 : bits.subgoalsFor(problem.held(end));
        }
        targets[roads] = stop(end);
        costs[roads] = cost;
        gates[roads] = gate;
        firstArcs[roads++] = firstArc;
    }

    /** The arc that carries a road on, or none at a stop. */
    private int onward(int arc) {
        int node = network.head(arc);
        if (stop(node) != NONE) {
            return NONE;
        }
        int first = network.firstArc(node);
        return first == Network.reverse(arc) ? network.nextArc(first) : first;
    }

    private boolean hasTwoArcs(int node) {
        int second = network.firstArc(node) == NONE ? NONE : network.nextArc(network.firstArc(node));
        return second != NONE && network.nextArc(second) == NONE;
    }

    private int stop(int node) {
        return stopOfRank[bridges.rank(node)] - 1;
    }

    private void addStop(int node) {
        nodes[stops] = node;
        stopOfRank[bridges.rank(node)] = ++stops;
    }
}
