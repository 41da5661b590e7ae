package dev.gridsolve.tomb.check;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.tomb.model.Code;
import dev.gridsolve.tomb.model.Collect;
import dev.gridsolve.tomb.model.Finish;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.Moves;
import java.util.Arrays;
import java.util.BitSet;

/**
 * A maze with each stretch of plain floor shrunk to one node. Every cell that has a rule of its own stays a node.
 *
 * <p>A <em>token</em> is a node whose first visit changes the game: a key, a lock, or something to collect.
 */
final class RegionGraph {
    /** The bit after the letters in a set of keys. It stands for any number of small keys. */
    static final int SMALL_KEY = 1 << Code.LETTERS;

    static final int NONE = -1;

    final Maze maze;
    final BitSet tokens = new BitSet();
    final BitSet locks = new BitSet();
    final BitSet smallKeys = new BitSet();
    /** The nodes that a win needs visited. */
    final BitSet wanted = new BitSet();
    /** The arcs that the opposite move does not undo. */
    final BitSet oneWay = new BitSet();

    /** The cells of all keys, small keys and treasures. */
    final IntList prizeCells = new IntList();

    final int wantedKeys;

    private final int[] nodeByCell;
    private final IntList cellByNode = new IntList();
    private final int[] needs;
    private final int[] gives;
    private final int[] firstArcs;
    private final int[] tails;
    private final int[] heads;

    RegionGraph(Maze maze) {
        this.maze = maze;
        wantedKeys = maze.wantedKeys();
        nodeByCell = new int[maze.size()];
        Arrays.fill(nodeByCell, NONE);
        numberSingleCells();
        int singles = size();
        numberRegions();

        needs = new int[size()];
        gives = new int[size()];
        describeNodes();

        IntList steps = steps(singles);
        firstArcs = new int[size() + 1];
        tails = new int[steps.size() / 2];
        heads = new int[tails.length];
        link(steps);
    }

    int size() {
        return cellByNode.size();
    }

    /** The node of a cell; {@link #NONE} for a wall. */
    int node(int cell) {
        return nodeByCell[cell];
    }

    /** The node's first cell. */
    int cell(int node) {
        return cellByNode.get(node);
    }

    int[] starts() {
        int[] starts = new int[maze.explorers()];
        for (int explorer = 0; explorer < starts.length; explorer++) {
            starts[explorer] = node(maze.start(explorer));
        }
        return starts;
    }

    /** The key that entering the node takes, as a set. */
    int needs(int node) {
        return needs[node];
    }

    /** The key that lies there, as a set. */
    int gives(int node) {
        return gives[node];
    }

    /** The first node where such a key still lies, or {@link #NONE}. */
    int firstWith(int key, Situation situation) {
        return situation.untaken(tokens).stream()
                .filter(node -> gives[node] == key)
                .findFirst()
                .orElse(NONE);
    }

    /** The cells of those of the nodes on which some key lies. */
    BitSet keyCells(BitSet nodes) {
        BitSet cells = new BitSet();
        nodes.stream().filter(node -> gives[node] != 0).forEach(node -> cells.set(cell(node)));
        return cells;
    }

    boolean isWorthTaking(int node) {
        return gives[node] != 0 || wanted.get(node);
    }

    /** The cells where some explorer may finish; none if anywhere will do. */
    int[] finishCells() {
        return switch (maze.finish()) {
            case EXIT -> maze.exits();
            case START -> maze.starts();
            case ANYWHERE -> new int[0];
        };
    }

    boolean hasFinish() {
        return maze.finish() != Finish.ANYWHERE;
    }

    boolean mayFinish(int explorer, int node) {
        return maze.mayFinish(explorer, cell(node));
    }

    /** A node's arcs are numbered from this up to the next node's first. */
    int firstArc(int node) {
        return firstArcs[node];
    }

    int tail(int arc) {
        return tails[arc];
    }

    int head(int arc) {
        return heads[arc];
    }

    /** Tokens come first, so that sets of them are short. */
    private void numberSingleCells() {
        IntList others = new IntList();
        for (int cell = 0; cell < nodeByCell.length; cell++) {
            int code = maze.code(cell);
            if (code <= Code.FLOOR || code >= Code.ROUGH) {
                continue;
            }
            if (Names.isPrize(code)) {
                prizeCells.add(cell);
            }
            if (isToken(code)) {
                tokens.set(number(cell));
            } else if (Code.isOneWay(code) || Code.isStairs(code) || maze.keyNeededAt(cell) != 0) {
                others.add(cell);
            }
        }
        boolean anyOneWay = false;
        for (int i = 0; i < others.size(); i++) {
            number(others.get(i));
            anyOneWay |= isOneWayCell(others.get(i));
        }
        for (int cell : finishCells()) {
            number(cell);
        }
        if (maze.collect() == Collect.CELLS && anyOneWay) {
            // Any one cell can be left behind for good.
            maze.unsealed().stream().forEach(this::number);
        }
    }

    private boolean isToken(int code) {
        return switch (code) {
            case Code.TREASURE -> maze.collect().includesTreasures();
            case Code.SMALL_KEY, Code.LOCK -> !maze.ignoresDoors() && maze.has(Code.LOCK);
            default -> Code.isKey(code) && (opensDoor(code) || (maze.wantedKeys() >> Code.letter(code) & 1) != 0);
        };
    }

    private boolean opensDoor(int key) {
        return !maze.ignoresDoors() && maze.has(Code.DOOR + Code.letter(key));
    }

    private boolean isOneWayCell(int cell) {
        int code = maze.code(cell);
        return Code.isOneWay(code) || (Code.isStairs(code) && !canUndo(cell, code - Code.ONE_WAY));
    }

    private boolean canUndo(int cell, int move) {
        int next = maze.step(cell, move);
        return next == Maze.NOWHERE || maze.step(next, Moves.opposite(move)) == cell;
    }

    private int number(int cell) {
        if (nodeByCell[cell] == NONE) {
            nodeByCell[cell] = size();
            cellByNode.add(cell);
        }
        return nodeByCell[cell];
    }

    private void numberRegions() {
        int stride = maze.layout().stride();
        IntList waiting = new IntList();
        for (int first = 0; first < nodeByCell.length; first++) {
            if (isUnnumbered(first)) {
                int region = number(first);
                waiting.add(first);
                while (!waiting.isEmpty()) {
                    int cell = waiting.removeLast();
                    join(cell - stride, region, waiting);
                    join(cell + stride, region, waiting);
                    join(cell - 1, region, waiting);
                    join(cell + 1, region, waiting);
                }
            }
        }
    }

    private boolean isUnnumbered(int cell) {
        return maze.code(cell) != Code.WALL && nodeByCell[cell] == NONE;
    }

    private void join(int cell, int region, IntList waiting) {
        if (isUnnumbered(cell)) {
            nodeByCell[cell] = region;
            waiting.add(cell);
        }
    }

    private void describeNodes() {
        BitSet unsealed = maze.collect() == Collect.CELLS ? maze.unsealed() : new BitSet(0);
        for (int node = 0; node < size(); node++) {
            int cell = cell(node);
            boolean token = tokens.get(node);
            if (maze.isLocked(cell)) {
                locks.set(node);
            } else if (token && maze.code(cell) == Code.SMALL_KEY) {
                smallKeys.set(node);
            }
            if (unsealed.get(cell) || (token && maze.code(cell) == Code.TREASURE)) {
                wanted.set(node);
            }
            needs[node] = locks.get(node) ? SMALL_KEY : maze.keyNeededAt(cell);
            gives[node] = smallKeys.get(node) ? SMALL_KEY : token ? maze.keyAt(cell) : 0;
        }
        tokens.or(wanted);
    }

    /** Each step between two nodes, as its cell and its move. Regions never touch, so one end is a single cell. */
    private IntList steps(int singles) {
        IntList steps = new IntList();
        for (int node = 0; node < singles; node++) {
            int cell = cell(node);
            for (int move = 0; move < Moves.WAIT; move++) {
                if (maze.step(cell, move) != Maze.NOWHERE) {
                    steps.add(cell);
                    steps.add(move);
                }
                int from = move < Moves.DESCEND ? maze.stepBack(cell, move) : Maze.NOWHERE;
                if (from != Maze.NOWHERE && node(from) >= singles) {
                    steps.add(from);
                    steps.add(move);
                }
            }
        }
        return steps;
    }

    private void link(IntList steps) {
        for (int i = 0; i < steps.size(); i += 2) {
            firstArcs[node(steps.get(i))]++;
        }
        for (int node = 0; node < size(); node++) {
            firstArcs[node + 1] += firstArcs[node];
        }
        for (int i = steps.size() - 2; i >= 0; i -= 2) {
            int cell = steps.get(i);
            int move = steps.get(i + 1);
            int arc = --firstArcs[node(cell)];
            tails[arc] = node(cell);
            heads[arc] = node(cell + maze.offset(move));
            if (!canUndo(cell, move)) {
                oneWay.set(arc);
            }
        }
    }
}
