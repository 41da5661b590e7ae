package dev.gridsolve.tomb.network;

import dev.gridsolve.collect.StateTable;
import dev.gridsolve.graph.Flood;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.MoveCodes;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A maze as a graph. Nodes are junctions and the cells that hold something; between them is nothing to take or open.
 * Each edge is a pair of arcs, {@code 2 * edge} and its {@linkplain #reverse reverse}, of which either may be barred.
 */
public final class Network {
    /** No node, or no arc. */
    public static final int NONE = -1;

    private static final int USUAL_NODES = 128;

    private final Maze maze;
    /** Numbers the cells that are nodes. */
    private final StateTable nodeCells;

    private int nodes;
    private int[] cells;
    private int[] firstArcs;

    private int arcs;
    private int[] heads;
    private int[] nextArcs;
    private long[] costs;
    /** The moves of an edge lie in the trail from its own entry up to the next. */
    private int[] trailStarts;

    private final BitSet barred = new BitSet();
    private final BitSet wanted = new BitSet();
    /** Its entries are explorers. Null for a lone one. */
    private @Nullable Flood owners;

    private boolean shared;
    byte[] trail = new byte[0];
    final int[] startNodes;
    boolean lacksWantedCell;

    Network(Maze maze) {
        this.maze = maze;
        this.startNodes = new int[maze.explorers()];
        int room = maze.size() < 8 * USUAL_NODES ? USUAL_NODES / 4 : USUAL_NODES;
        nodeCells = new StateTable(room);
        cells = new int[room];
        firstArcs = new int[room];
        heads = new int[2 * room];
        nextArcs = new int[2 * room];
        costs = new long[2 * room];
        trailStarts = new int[room + 1];
    }

    public static int reverse(int arc) {
        return arc ^ 1;
    }

    public Maze maze() {
        return maze;
    }

    public int nodes() {
        return nodes;
    }

    public int cell(int node) {
        return cells[node];
    }

    /** The node on a cell, or {@link #NONE}. */
    public int node(int cell) {
        return Math.max(nodeCells.find(cell), NONE);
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
        return owners == null ? 0 : owners.reached(node) ? owners.entry(node) : NONE;
    }

    /** Whether a win needs this very cell visited. */
    public boolean isWanted(int node) {
        return wanted.get(node);
    }

    /** Whether walls seal off a cell that a win needs visited. */
    public boolean lacksWantedCell() {
        return lacksWantedCell;
    }

    /** The number of arcs, barred ones too. */
    public int arcs() {
        return arcs;
    }

    public int firstArc(int node) {
        return firstArcs[node];
    }

    public int nextArc(int arc) {
        return nextArcs[arc];
    }

    /** The number of the node's arcs, barred ones too. */
    public int degree(int node) {
        int degree = 0;
        for (int arc = firstArc(node); arc != NONE; arc = nextArc(arc)) {
            degree++;
        }
        return degree;
    }

    public int head(int arc) {
        return heads[arc];
    }

    public int tail(int arc) {
        return heads[reverse(arc)];
    }

    /** Whether a one-way tile or missing stairs forbid the arc. */
    public boolean isBarred(int arc) {
        return barred.get(arc);
    }

    public int steps(int arc) {
        return trailStarts[(arc >> 1) + 1] - trailStarts[arc >> 1];
    }

    /** The {@link MoveCodes move} that is one of the arc's steps, counted from 0. */
    public int move(int arc, int step) {
        boolean forwards = arc % 2 == 0;
        int move = MoveCodes.SYMBOLS.indexOf(trail[trailStart(arc) + (forwards ? step : steps(arc) - 1 - step)]);
        return forwards ? move : MoveCodes.opposite(move);
    }

    /** The symbols of all its moves. */
    public String moves(int arc) {
        StringBuilder moves = new StringBuilder(steps(arc));
        for (int step = 0; step < steps(arc); step++) {
            moves.append(MoveCodes.symbol(move(arc, step)));
        }
        return moves.toString();
    }

    /** Of every cell that the arc enters, its head too. */
    public long cost(int arc) {
        return costs[arc];
    }

    int wantedNodes() {
        return wanted.cardinality();
    }

    int trailStart(int arc) {
        return trailStarts[arc >> 1];
    }

    int trailLength() {
        return trailStarts[arcs >> 1];
    }

    /** The cell's node, which is new if it had none. */
    int addNode(int cell, boolean isWanted) {
        int known = nodeCells.intern(cell);
        if (known < nodes) {
            return known;
        }
        if (nodes == cells.length) {
            cells = Arrays.copyOf(cells, 2 * nodes);
            firstArcs = Arrays.copyOf(firstArcs, 2 * nodes);
        }
        if (isWanted) {
            wanted.set(nodes);
        }
        cells[nodes] = cell;
        firstArcs[nodes] = NONE;
        return nodes++;
    }

    /**
     * Adds the edge whose moves were just written to the trail, and returns its arc that leaves {@code from}.
     *
     * @param innerCost the cost of the cells between its ends
     */
    int addEdge(int from, int to, int trailEnd, long innerCost) {
        if (arcs == heads.length) {
            heads = Arrays.copyOf(heads, 2 * arcs);
            nextArcs = Arrays.copyOf(nextArcs, 2 * arcs);
            costs = Arrays.copyOf(costs, 2 * arcs);
            trailStarts = Arrays.copyOf(trailStarts, arcs + 1);
        }
        addArc(from, to, innerCost);
        addArc(to, from, innerCost);
        trailStarts[arcs >> 1] = trailEnd;
        return arcs - 2;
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
        Flood flood = new Flood(nodes);
        for (int explorer = 0; explorer < startNodes.length; explorer++) {
            shared |= !flood.reach(start(explorer), explorer);
            for (int node = flood.next(); node != NONE; node = flood.next()) {
                for (int arc = firstArc(node); arc != NONE; arc = nextArc(arc)) {
                    flood.reach(head(arc), explorer);
                }
            }
        }
        owners = flood;
    }

    void bar(int arc) {
        barred.set(arc);
    }

    /** Takes the edge out of both its nodes' lists. Its arcs keep their numbers, ends and moves. */
    void removeEdge(int arc) {
        unlink(arc);
        unlink(reverse(arc));
    }

    private void addArc(int from, int to, long innerCost) {
        heads[arcs] = to;
        costs[arcs] = innerCost + maze.cost(cells[to]);
        nextArcs[arcs] = firstArcs[from];
        firstArcs[from] = arcs++;
    }

    private void unlink(int arc) {
        int before = firstArc(tail(arc));
        if (before == arc) {
            firstArcs[tail(arc)] = nextArc(arc);
            return;
        }
        while (nextArc(before) != arc) {
            before = nextArc(before);
        }
        nextArcs[before] = nextArc(arc);
    }
}
