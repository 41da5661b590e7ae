package dev.gridsolve.tomb.network;

import dev.gridsolve.graph.Dijkstra;
import dev.gridsolve.search.Budget;
import dev.gridsolve.tomb.model.Code;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.MoveCodes;
import java.util.BitSet;
import java.util.Optional;

/**
 * Builds the network of a maze that is mostly open ground, where nearly every cell would be a junction. Only the cells
 * that hold something are nodes, and an edge is the cheapest way between two of them that touches no third.
 */
final class OpenGroundTracer {
    /** Each node costs a flood of the grid, and an edge to every other. */
    private static final int MAX_NODES = 160;

    private final Maze maze;
    private final BitSet nodeCells;
    private final Network network;
    /** Whether every way can be walked back, so that one edge serves both directions. */
    private final boolean twoWay;
    /** Runs backwards, so its entries are the first moves of the ways from each cell. */
    private final Dijkstra search;

    private OpenGroundTracer(Maze maze, BitSet nodeCells) {
        this.maze = maze;
        this.nodeCells = nodeCells;
        network = new Network(maze);
        search = new Dijkstra(maze.size());
        twoWay = maze.isFlatAndTwoWay();
    }

    /** Empty if it would have more than so many nodes, or the budget ran out. */
    static Optional<Network> trace(Maze maze, BitSet wanted, int mostNodes, Budget budget) {
        BitSet nodeCells = nodeCells(maze, wanted);
        return nodeCells.cardinality() > Math.min(mostNodes, MAX_NODES)
                ? Optional.empty()
                : new OpenGroundTracer(maze, nodeCells).trace(wanted, budget);
    }

    /** The starts, the exits, and all that is wanted, taken or opened. */
    private static BitSet nodeCells(Maze maze, BitSet wanted) {
        BitSet cells = (BitSet) wanted.clone();
        int[] things =
                maze.find(code -> Code.isKey(code) || Code.isDoor(code) || code == Code.SMALL_KEY || code == Code.LOCK);
        for (int[] some : new int[][] {things, maze.starts(), maze.exits()}) {
            for (int cell : some) {
                cells.set(cell);
            }
        }
        return cells;
    }

    private Optional<Network> trace(BitSet wanted, Budget budget) {
        int[] cells = nodeCells.stream().toArray();
        for (int cell : cells) {
            network.addNode(cell, wanted.get(cell));
        }
        for (int explorer = 0; explorer < maze.explorers(); explorer++) {
            network.startNodes[explorer] = network.node(maze.start(explorer));
        }
        for (int to = twoWay ? 1 : 0; to < cells.length; to++) {
            if (budget.exhausted()) {
                return Optional.empty();
            }
            searchBackFrom(cells[to]);
            for (int from = 0; from < (twoWay ? to : cells.length); from++) {
                if (from != to && search.cost(cells[from]) != Dijkstra.UNREACHED) {
                    connect(from, to);
                }
            }
        }
        return Optional.of(network);
    }

    /** Finds the cheapest ways to a node that touch no other. */
    private void searchBackFrom(int goal) {
        search.startAt(goal);
        for (int cell = search.next(); cell != Network.NONE; cell = search.next()) {
            if (cell != goal && nodeCells.get(cell)) {
                continue;
            }
            long cost = search.cost(cell) + maze.cost(cell);
            for (int move = 0; move < (twoWay ? MoveCodes.DESCEND : MoveCodes.WAIT); move++) {
                int from = twoWay ? cell - maze.offset(move) : maze.stepBack(cell, move);
                if (from != Maze.NOWHERE && maze.code(from) != Code.WALL) {
                    search.reach(from, cost, move);
                }
            }
        }
    }

    private void connect(int from, int to) {
        int written = network.trailLength();
        for (int cell = network.cell(from); cell != network.cell(to); cell += maze.offset(search.entry(cell))) {
            network.reserveTrail(written + 1);
            network.trail[written++] = (byte) MoveCodes.symbol(search.entry(cell));
        }
        int arc = network.addEdge(from, to, written, search.cost(network.cell(from)) - maze.cost(network.cell(to)));
        if (!twoWay) {
            network.bar(Network.reverse(arc));
        }
    }
}
