package dev.gridsolve.tomb.network;

import dev.gridsolve.tomb.model.IntList;
import dev.gridsolve.tomb.model.Maze;
import java.util.Arrays;
import java.util.BitSet;

/**
 * A maze as a graph. Nodes are junctions and the cells that hold something; between them is nothing to take or open. Each edge
 * is a pair of arcs, {@code 2 * edge} and its {@linkplain #reverse reverse}, of which either may be barred.
 */
public final class Network {
    /** No node, or no arc. */
    public static final int NONE = -1;

    private static final int USUAL_NODES = 256;

    private final Maze maze;
    private final IntList cells = new IntList(USUAL_NODES);
    private final IntList firstArcs = new IntList(USUAL_NODES);
    private final IntList heads = new IntList(2 * USUAL_NODES);
    private final IntList nextArcs = new IntList(2 * USUAL_NODES);
    /** The moves of an edge lie in the trail from its own entry up to the next. */
    private final IntList trailStarts = new IntList(USUAL_NODES);

    private final BitSet barred = new BitSet();
    private final BitSet wanted = new BitSet();
    /** By edge: the cost of the cells between its ends. */
    private long[] innerCosts = new long[USUAL_NODES];

    private int[] owners = new int[0];
    private boolean shared;
    byte[] trail = new byte[0];
    final int[] startNodes;
    boolean lacksWantedCell;

    Network(Maze maze) {
        this.maze = maze;
        this.startNodes = new int[maze.explorers()];
        trailStarts.add(0);
    }

    public static int reverse(int arc) {
        return arc ^ 1;
    }

    public Maze maze() {
        return maze;
    }

    public int nodes() {
        return cells.size();
    }

    public int arcs() {
        return heads.size();
    }

    public int cell(int node) {
        return cells.get(node);
    }

    public int code(int node) {
        return maze.code(cell(node));
    }

    public int start(int explorer) {
        return startNodes[explorer];
    }

    /** Whether some explorers are not walled off from each other. */
    public boolean isShared() {
        return shared;
    }

    /** The only explorer who can come to the node, unless the network {@linkplain #isShared is shared}. */
    public int owner(int node) {
        return owners.length == 0 ? 0 : owners[node];
    }

    /** Whether a win needs this very cell visited. */
    public boolean isWanted(int node) {
        return wanted.get(node);
    }

    public int firstArc(int node) {
        return firstArcs.get(node);
    }

    public int nextArc(int arc) {
        return nextArcs.get(arc);
    }

    public int head(int arc) {
        return heads.get(arc);
    }

    public int tail(int arc) {
        return heads.get(reverse(arc));
    }

    /** Whether a one-way tile or missing stairs forbid the arc. */
    public boolean isBarred(int arc) {
        return barred.get(arc);
    }

    public int steps(int arc) {
        return trailStarts.get(arc / 2 + 1) - trailStarts.get(arc / 2);
    }

    public long cost(int arc) {
        return innerCosts[arc / 2] + maze.cost(cell(head(arc)));
    }

    int wantedNodes() {
        return wanted.cardinality();
    }

    int trailStart(int arc) {
        return trailStarts.get(arc / 2);
    }

    int trailLength() {
        return trailStarts.get(trailStarts.size() - 1);
    }

    int addNode(int cell, boolean isWanted) {
        if (isWanted) {
            wanted.set(nodes());
        }
        cells.add(cell);
        firstArcs.add(NONE);
        return nodes() - 1;
    }

    /** Adds the edge whose moves were just written to the trail, and returns its arc that leaves {@code from}. */
    int addEdge(int from, int to, int trailEnd, long innerCost) {
        if (arcs() / 2 == innerCosts.length) {
            innerCosts = Arrays.copyOf(innerCosts, arcs());
        }
        innerCosts[arcs() / 2] = innerCost;
        trailStarts.add(trailEnd);
        addArc(from, to);
        addArc(to, from);
        return arcs() - 2;
    }

    void reserveTrail(int length) {
        if (length > trail.length) {
            trail = Arrays.copyOf(trail, Math.max(length, 2 * trail.length));
        }
    }

    /** Finds out who can come where, by the edges that are left. */
    void assignOwners() {
        if (startNodes.length == 1) {
            return;
        }
        owners = new int[nodes()];
        Arrays.fill(owners, NONE);
        IntList waiting = new IntList();
        for (int explorer = 0; explorer < startNodes.length; explorer++) {
            shared |= owners[start(explorer)] != NONE;
            for (waiting.add(start(explorer)); !waiting.isEmpty(); ) {
                int node = waiting.removeLast();
                if (owners[node] == NONE) {
                    owners[node] = explorer;
                    for (int arc = firstArc(node); arc != NONE; arc = nextArc(arc)) {
                        waiting.add(head(arc));
                    }
                }
            }
        }
    }

    void bar(int arc) {
        barred.set(arc);
    }

    /** Takes the edge out of both its nodes' lists. Its arcs keep their numbers, ends and moves. */
    void removeEdge(int arc) {
        unlink(arc);
        unlink(reverse(arc));
    }

    private void addArc(int from, int to) {
        nextArcs.add(firstArc(from));
        firstArcs.set(from, arcs());
        heads.add(to);
    }

    private void unlink(int arc) {
        int before = firstArc(tail(arc));
        if (before == arc) {
            firstArcs.set(tail(arc), nextArc(arc));
            return;
        }
        while (nextArc(before) != arc) {
            before = nextArc(before);
        }
        nextArcs.set(before, nextArc(arc));
    }
}
