package dev.gridsolve.tomb.network;

import dev.gridsolve.search.Budget;
import dev.gridsolve.tomb.model.Code;
import dev.gridsolve.tomb.model.Collect;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.MoveCodes;
import java.util.BitSet;
import java.util.Optional;

/** Builds the {@link Network} of all that walls do not seal off from the starts. */
public final class CorridorTracer {
    /** Up to this many cells, open ground is too cheap to be worth thinning. */
    public static final int SMALL_GRID = 1 << 14;

    /** Beyond this, a graph takes more memory than the grid is worth. Each wanted cell is worth two nodes more. */
    private static final int MAX_NODES = 1 << 21;

    private static final int NODES_PER_POLL = 1 << 14;

    /** Ground is open from one loop in so many cells. */
    private static final int OPEN_CELLS_PER_LOOP = 32;
    /** Junctions are left out from so many loops for each node that remains. */
    private static final int OPEN_LOOPS_PER_NODE = 16;

    private final Maze maze;
    private final Budget budget;
    private final int[] stairs;
    private final Passages passages;
    private final BitSet wanted;
    private final Network network;
    private final boolean flatAndTwoWay;

    /** Cells to trace from, besides the starts. */
    private final int[] seeds;
    /** Cells that are nodes if they are reached, besides those that hold something. */
    private final BitSet pins;

    private CorridorTracer(Maze maze, int[] seeds, BitSet pins, Budget budget) {
        this.seeds = seeds;
        this.pins = pins;
        this.maze = maze;
        this.budget = budget;
        flatAndTwoWay = maze.isFlatAndTwoWay();
        stairs = maze.layout().floors() == 1 ? new int[0] : maze.find(Code::isStairs);
        network = new Network(maze);
        passages = pinned();
        wanted = maze.collect() == Collect.CELLS ? cellsThatImplyTheRest(pinned()) : maze.wantedCells();
    }

    /** Empty if the graph would be too large, or the budget ran out. */
    public static Optional<Network> trace(Maze maze, Budget budget) {
        CorridorTracer tracer = new CorridorTracer(maze, new int[0], new BitSet(), budget);
        int loops = tracer.passages.loops();
        BitSet wanted = tracer.wanted;
        Optional<Network> network = Optional.empty();
        if (loops > tracer.passages.openCells() / OPEN_CELLS_PER_LOOP) {
            network = OpenGroundTracer.trace(maze, wanted, loops / OPEN_LOOPS_PER_NODE, budget);
        }
        if (network.isEmpty() && loops < MAX_NODES) {
            network = tracer.trace(false);
        }
        return network.isPresent() ? network : OpenGroundTracer.trace(maze, wanted, Integer.MAX_VALUE, budget);
    }

    /**
     * The graph of junctions, for any maze. Its nodes are the starts, the seeds, and as far as walls do not seal them
     * off from those: exits, pins, wanted cells, the landings of stairs, and every cell that is not {@link Code#FLOOR}.
     * Empty if it would be too large, or the budget ran out.
     *
     * @param thin whether to keep only a spanning forest of the plain floor. Who can go where stays exactly the same,
     *     but ways get longer
     */
    public static Optional<Network> corridors(Maze maze, int[] seeds, BitSet pins, boolean thin, Budget budget) {
        return new CorridorTracer(maze, seeds, pins, budget).trace(thin);
    }

    private Optional<Network> trace(boolean thin) {
        for (int cell = wanted.nextSetBit(0); cell >= 0; cell = wanted.nextSetBit(cell + 1)) {
            passages.pin(cell);
        }
        if (thin) {
            passages.thin(maze.starts());
        }
        passages.fillDeadEnds();
        int mostNodes = MAX_NODES + 2 * Math.min(wanted.cardinality(), MAX_NODES);
        network.reserveTrail(passages.openCells() + passages.loops() + stairs.length);
        for (int explorer = 0; explorer < maze.explorers(); explorer++) {
            network.startNodes[explorer] = nodeAt(maze.start(explorer));
        }
        for (int seed : seeds) {
            nodeAt(seed);
        }
        for (int node = 0; node < network.nodes(); node++) {
            if (node % NODES_PER_POLL == NODES_PER_POLL - 1 && (node > mostNodes || budget.exhausted())) {
                return Optional.empty();
            }
            followCorridors(node);
            if (Code.isStairs(network.code(node))) {
                followStairs(node);
            }
        }
        network.lacksWantedCell = wanted.cardinality() > network.wantedNodes();
        return Optional.of(network);
    }

    private Passages pinned() {
        Passages fresh = new Passages(maze);
        for (int start : maze.starts()) {
            fresh.pin(start);
        }
        for (int exit : maze.exits()) {
            fresh.pin(exit);
        }
        for (int seed : seeds) {
            fresh.pin(seed);
        }
        for (int cell = pins.nextSetBit(0); cell >= 0; cell = pins.nextSetBit(cell + 1)) {
            if (maze.code(cell) != Code.WALL) {
                fresh.pin(cell);
            }
        }
        for (int cell : stairs) {
            int landing = maze.neighbour(cell, maze.code(cell) - Code.ONE_WAY);
            if (landing != Maze.NOWHERE) {
                fresh.pin(landing);
            }
        }
        return fresh;
    }

    /** Whoever visits the end of a blind corridor has visited all of it. */
    private BitSet cellsThatImplyTheRest(Passages scratch) {
        scratch.fillDeadEnds();
        BitSet cells = new BitSet(maze.size());
        scratch.forEachDeadEnd(cells::set);
        for (int cell = 0; cell < maze.size(); cell++) {
            if (scratch.isOpen(cell)) {
                cells.set(cell);
            }
        }
        cells.and(maze.wantedCells());
        return cells;
    }

    private void followCorridors(int node) {
        int cell = network.cell(node);
        for (int sides = passages.openSides(cell); sides != 0; sides = passages.openSides(cell)) {
            int move = Integer.numberOfTrailingZeros(sides);
            connect(node, passages.follow(cell, move, network.trail, network.trailLength()), passages.arrival());
        }
    }

    private void followStairs(int node) {
        int move = network.code(node) - Code.ONE_WAY;
        int landing = maze.neighbour(network.cell(node), move);
        if (landing == Maze.NOWHERE) {
            return;
        }
        boolean leadsBack = maze.code(landing) == Code.ONE_WAY + MoveCodes.opposite(move);
        boolean tracedFromThere = leadsBack && nodeAt(landing) < node;
        if (!tracedFromThere) {
            network.trail[network.trailLength()] = (byte) MoveCodes.symbol(move);
            connect(node, network.trailLength() + 1, landing);
        }
    }

    private void connect(int node, int trailEnd, int arrival) {
        int other = nodeAt(arrival);
        if (other == node) {
            return;
        }
        int arc = network.addEdge(node, other, trailEnd, trailEnd - network.trailLength() - 1);
        if (!flatAndTwoWay) {
            int first = MoveCodes.SYMBOLS.indexOf(network.trail[network.trailStart(arc)]);
            int last = MoveCodes.SYMBOLS.indexOf(network.trail[trailEnd - 1]);
            barUnlessPassable(arc, first, last);
            barUnlessPassable(Network.reverse(arc), MoveCodes.opposite(last), MoveCodes.opposite(first));
        }
    }

    private void barUnlessPassable(int arc, int firstMove, int lastMove) {
        if (maze.step(network.cell(network.tail(arc)), firstMove) == Maze.NOWHERE
                || maze.stepBack(network.cell(network.head(arc)), lastMove) == Maze.NOWHERE) {
            network.bar(arc);
        }
    }

    private int nodeAt(int cell) {
        return network.addNode(cell, wanted.get(cell));
    }
}
