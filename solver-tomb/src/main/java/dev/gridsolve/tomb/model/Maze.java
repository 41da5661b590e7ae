package dev.gridsolve.tomb.model;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A tomb level. Cells are numbers in its {@link Layout}, and sets of keys have one bit a letter. Immutable.
 *
 * <p>Whatever lies on a start is taken before the first move.
 */
public final class Maze {
    /** No cell. */
    public static final int NOWHERE = -1;

    private final Terrain terrain;
    private final byte[] codes;
    private final int[] offsets;
    private final int[] starts;
    private final int[] exits;
    private final Collect collect;
    private final Finish finish;
    private final boolean ignoresDoors;
    private final List<Guard> guards;

    private Maze(Blueprint blueprint) {
        terrain = new Terrain(blueprint);
        codes = terrain.codes;
        offsets = layout().offsets();
        starts = indexes(blueprint.starts());
        exits = indexes(blueprint.exits());
        Arrays.sort(exits);
        boolean treasures = has(Code.TREASURE);
        collect = blueprint
                .options()
                .find(TombNotation.COLLECT)
                .orElse(treasures ? Collect.TREASURES : exits.length > 0 ? Collect.NONE : Collect.KEYS);
        finish = blueprint
                .options()
                .find(TombNotation.FINISH)
                .orElse(exits.length > 0 ? Finish.EXIT : treasures ? Finish.START : Finish.ANYWHERE);
        ignoresDoors = blueprint.options().get(TombNotation.IGNORE_DOORS);
        guards = Guard.read(blueprint, layout());
    }

    private Maze(Maze other, List<Guard> guards) {
        terrain = other.terrain;
        codes = other.codes;
        offsets = other.offsets;
        starts = other.starts;
        exits = other.exits;
        collect = other.collect;
        finish = other.finish;
        ignoresDoors = other.ignoresDoors;
        this.guards = guards;
    }

    /**
     * Gives a blueprint its meaning.
     *
     * @throws LevelException if it is ambiguous, has no goal or is past a limit
     */
    public static Maze of(Blueprint blueprint) {
        Maze maze = new Maze(blueprint);
        Validation.require(maze, blueprint);
        return maze;
    }

    public static Maze read(String text) {
        return of(TombNotation.NOTATION.read(text));
    }

    public Maze withoutGuards() {
        return guards.isEmpty() ? this : withGuards(List.of());
    }

    public Maze withGuards(List<Guard> others) {
        return new Maze(this, List.copyOf(others));
    }

    public Layout layout() {
        return terrain.layout;
    }

    /** The length of an array that is indexed by cell. */
    public int size() {
        return codes.length;
    }

    public Cell cell(int index) {
        return layout().cell(index);
    }

    /** The {@link Code} of a cell. */
    public int code(int cell) {
        return codes[cell] & 0xff;
    }

    /** The codes of a cell and the seven after it, as {@link Bytes}. */
    public long eightCodes(int cell) {
        return Bytes.get(codes, cell);
    }

    /** Whether any cell has this code. */
    public boolean has(int code) {
        return terrain.present.get(code);
    }

    /** Whether any cell has a code that passes the test. */
    public boolean hasAny(IntPredicate codeTest) {
        for (int code = 0; code >= 0; code = terrain.present.nextSetBit(code + 1)) {
            if (has(code) && codeTest.test(code)) {
                return true;
            }
        }
        return false;
    }

    /** Whether there are no one-way tiles and no stairs. */
    public boolean isFlatAndTwoWay() {
        int first = terrain.present.nextSetBit(Code.ONE_WAY);
        return first < 0 || first > Code.STAIRS_UP;
    }

    /** The cells whose code passes the test, in reading order. Scans the grid. */
    public int[] find(IntPredicate codeTest) {
        if (!hasAny(codeTest)) {
            return new int[0];
        }
        boolean[] passes = new boolean[Code.COUNT];
        for (int code = 0; code < passes.length; code++) {
            passes[code] = has(code) && codeTest.test(code);
        }
        IntStream.Builder cells = IntStream.builder();
        for (int cell = 0; cell < codes.length; cell++) {
            if (passes[code(cell)]) {
                cells.add(cell);
            }
        }
        return cells.build().toArray();
    }

    /** The cost of a move that ends on the cell. */
    public int cost(int cell) {
        return costOfCode(code(cell));
    }

    public int costOfCode(int code) {
        return terrain.costs[code];
    }

    /** What a {@link Moves move} adds to a cell's number. */
    public int offset(int move) {
        return offsets[move];
    }

    /** Where a move leads if only walls and missing stairs can stop it; else {@link #NOWHERE}. */
    public int neighbour(int cell, int move) {
        int next = cell + offsets[move];
        boolean onStairs = move == Moves.DESCEND || move == Moves.CLIMB;
        if (onStairs && (code(cell) != Code.ONE_WAY + move || next < 0 || next >= codes.length)) {
            return NOWHERE;
        }
        return codes[next] == Code.WALL ? NOWHERE : next;
    }

    /** Where a move leads if all doors and locks are open and there is no guard; else {@link #NOWHERE}. */
    public int step(int cell, int move) {
        int next = neighbour(cell, move);
        boolean allowed = next != NOWHERE && (move == Moves.WAIT || (allows(cell, move) && allows(next, move)));
        return allowed ? next : NOWHERE;
    }

    /** The cell from which this move {@linkplain #step steps} to the given one, or {@link #NOWHERE}. */
    public int stepBack(int cell, int move) {
        int from = cell - offsets[move];
        boolean open = from >= 0 && from < codes.length && codes[from] != Code.WALL;
        return open && step(from, move) == cell ? from : NOWHERE;
    }

    /** The key that lies on the cell, as a set. */
    public int keyAt(int cell) {
        return Code.isKey(code(cell)) ? 1 << Code.letter(code(cell)) : 0;
    }

    /** The key that entering the cell needs, as a set. Empty if doors are ignored. */
    public int keyNeededAt(int cell) {
        return Code.isDoor(code(cell)) && !ignoresDoors ? 1 << Code.letter(code(cell)) : 0;
    }

    /** Whether the first entry to the cell spends a small key. False if doors are ignored. */
    public boolean isLocked(int cell) {
        return codes[cell] == Code.LOCK && !ignoresDoors;
    }

    public boolean ignoresDoors() {
        return ignoresDoors;
    }

    public int explorers() {
        return starts.length;
    }

    public int start(int explorer) {
        return starts[explorer];
    }

    public int[] starts() {
        return starts.clone();
    }

    /** In reading order. */
    public int[] exits() {
        return exits.clone();
    }

    public boolean isExit(int cell) {
        return Arrays.binarySearch(exits, cell) >= 0;
    }

    public Collect collect() {
        return collect;
    }

    public Finish finish() {
        return finish;
    }

    /** Whether the explorer may end the game on this cell. */
    public boolean mayFinish(int explorer, int cell) {
        return switch (finish) {
            case EXIT -> isExit(cell);
            case START -> cell == starts[explorer];
            case ANYWHERE -> true;
        };
    }

    /** The letters of all keys in the maze. */
    public int keys() {
        return terrain.keys;
    }

    /** The keys that a win needs in hand. */
    public int wantedKeys() {
        return collect.includesKeys() ? keys() : 0;
    }

    /** The cells that a win needs visited: the treasures, or all that are not sealed off. Scans the grid. */
    public BitSet wantedCells() {
        if (collect == Collect.CELLS) {
            return unsealed();
        }
        BitSet wanted = new BitSet();
        if (collect.includesTreasures()) {
            Arrays.stream(find(code -> code == Code.TREASURE)).forEach(wanted::set);
        }
        return wanted;
    }

    /** The cells that walls do not seal off from the starts. Scans the grid. */
    public BitSet unsealed() {
        BitSet seen = new BitSet(size());
        IntList waiting = new IntList();
        for (int start : starts) {
            seen.set(start);
            waiting.add(start);
        }
        while (!waiting.isEmpty()) {
            int cell = waiting.removeLast();
            for (int move = 0; move < Moves.WAIT; move++) {
                int next = neighbour(cell, move);
                if (next != NOWHERE && !seen.get(next)) {
                    seen.set(next);
                    waiting.add(next);
                }
            }
        }
        return seen;
    }

    public List<Guard> guards() {
        return guards;
    }

    /** The moves after which all guards stand as they began; {@link Long#MAX_VALUE} if no game can be that long. */
    public long period() {
        BigInteger period = BigInteger.ONE;
        for (Guard guard : guards) {
            BigInteger own = BigInteger.valueOf(guard.period());
            period = period.divide(period.gcd(own)).multiply(own);
            if (period.bitLength() >= Long.SIZE) {
                return Long.MAX_VALUE;
            }
        }
        return period.longValue();
    }

    private boolean allows(int cell, int move) {
        return !Code.isOneWay(code(cell)) || code(cell) == Code.ONE_WAY + move;
    }

    private int[] indexes(List<Cell> cells) {
        int[] indexes = new int[cells.size()];
        for (int i = 0; i < indexes.length; i++) {
            indexes[i] = layout().index(cells.get(i));
        }
        return indexes;
    }
}
