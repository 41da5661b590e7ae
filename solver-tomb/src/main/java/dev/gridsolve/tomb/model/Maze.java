package dev.gridsolve.tomb.model;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.Flood;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.mechanics.Condition;
import dev.gridsolve.mechanics.Mechanics;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A tomb on a grid. Cells are numbers in its {@link Layout}, and sets of keys have one bit a letter. Immutable.
 *
 * <p>A start is not entered, but what its tile gives is taken before the first move, which uses up its first entry.
 */
public final class Maze implements Dungeon {
    /** No cell. */
    public static final int NOWHERE = -1;

    private final Blueprint blueprint;
    private final Layout layout;

    /** Of the tiles that occur. */
    private final Map<Tile, Behaviour> behaviours = new LinkedHashMap<>(4 * Code.LETTERS);

    private final Wiring wiring;
    private final Mechanics mechanics;
    private final Goal goal;
    private final Roles roles;
    private final byte[] codes;

    private final int[] offsets;
    private final int[] starts;
    private final int[] exits;

    private final int wantedKeys;
    private final List<Guard> guards;

    private Maze(Blueprint blueprint, boolean guarded) {
        this.blueprint = blueprint;
        layout = new Layout(blueprint.width(), blueprint.height(), blueprint.floors());
        Behaviours meanings = new Behaviours(blueprint.options());
        mechanics = meanings.mechanics;
        if (!mechanics.tiles().isEmpty()) {
            blueprint.tiles().forEach(tile -> behaviours.put(tile, meanings.of(tile)));
        }
        wiring = new Wiring(blueprint, layout, behaviours);
        offsets = layout.offsets();
        starts = layout.indexes(blueprint.starts());
        exits = layout.indexes(blueprint.exits());
        Arrays.sort(exits);
        roles = new Roles(behaviours.values(), mechanics);
        codes = new byte[layout.size()];
        blueprint.translate(
                tile -> codeOf(tile, meanings.of(tile)),
                codes,
                layout.index(0, 0, 0),
                layout.stride(),
                layout.floorStride());
        goal = readGoal();
        wantedKeys = roles.keysFor(goal);
        guards = guarded ? Guard.read(blueprint, layout) : List.of();
    }

    private int codeOf(Tile tile, Behaviour behaviour) {
        behaviours.put(tile, behaviour);
        return roles.assign(tile, behaviour);
    }

    private Goal readGoal() {
        boolean hasTreasure = behaviours.containsKey(TombNotation.TREASURE);
        Validation.requirePlainStart(blueprint, layout, starts, exits.length > 0 || hasTreasure);
        Goal stated = Goal.of(blueprint.options(), mechanics, behaviours.keySet(), exits.length > 0, hasTreasure);
        if (!stated.collect().includesTreasures() || !hasWideTreasure()) {
            return stated;
        }
        // A wide treasure is no one place, so such treasures are wanted by their number.
        long things = Arrays.stream(cellsOf(TombNotation::isTreasure))
                .map(wiring::thing)
                .distinct()
                .count();
        return stated.and(new Condition(List.of(new Condition.Term((int) things, "treasure"))));
    }

    /**
     * Gives a blueprint its meaning.
     *
     * @throws LevelException if it is malformed or ambiguous, has no goal or is past a limit
     */
    public static Maze of(Blueprint blueprint) {
        Maze maze = new Maze(blueprint, true);
        Validation.require(maze, blueprint);
        return maze;
    }

    public static Maze read(String text) {
        return of(TombNotation.NOTATION.read(text));
    }

    public Maze withoutGuards() {
        return guards.isEmpty() ? this : new Maze(blueprint, false);
    }

    @Override
    public Blueprint blueprint() {
        return blueprint;
    }

    @Override
    public Mechanics mechanics() {
        return mechanics;
    }

    @Override
    public List<Behaviour> behaviours() {
        return List.copyOf(behaviours.values());
    }

    @Override
    public Goal goal() {
        return goal;
    }

    /** Whether the {@link Code codes} and {@link #wantedKeys} say all that the clauses do, as the fast path needs. */
    public boolean isPlain() {
        return roles.isPlain();
    }

    public Tile tile(int cell) {
        return codes[cell] == Code.WALL ? TombNotation.WALL : blueprint.tile(cell(cell));
    }

    /** What the cell does, with {@code door-cost} and {@code ignore-doors} applied. */
    public Behaviour behaviour(int cell) {
        return behaviour(tile(cell));
    }

    /** The same for a tile that occurs. */
    public Behaviour behaviour(Tile tile) {
        return behaviours.getOrDefault(tile, Behaviour.NONE);
    }

    /** Whether a block stands on the cell at the start. */
    public boolean isBlock(int cell) {
        return code(cell) >= Code.ROUGH && TombNotation.isBlock(tile(cell));
    }

    /** The first of the cells that are {@code joined} with this one, which may be itself. */
    public int thing(int cell) {
        return wiring.thing(cell);
    }

    /** Where the cell {@code leads}, or {@link #NOWHERE}. */
    public int target(int cell) {
        return code(cell) >= Code.ROUGH ? wiring.target(tile(cell), cell) : NOWHERE;
    }

    /** The cells whose tile passes the test, in reading order. Scans the grid if there are any. */
    public int[] cellsOf(Predicate<Tile> test) {
        return layout.indexes(blueprint.find(test));
    }

    public Layout layout() {
        return layout;
    }

    /** The length of an array that is indexed by cell. */
    public int size() {
        return codes.length;
    }

    public Cell cell(int index) {
        return layout.cell(index);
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
        return roles.present.get(code);
    }

    /** Whether there are no one-way tiles and no stairs. */
    public boolean isFlatAndTwoWay() {
        int first = roles.present.nextSetBit(Code.ONE_WAY);
        return first < 0 || first > Code.STAIRS_UP;
    }

    /** The cells whose code passes the test, in reading order. Scans the grid. */
    public int[] find(IntPredicate codeTest) {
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

    /** How many cells are neither wall nor plain floor. Scans the grid. */
    public int things() {
        int count = 0;
        for (byte code : codes) {
            count += (code & ~Code.FLOOR) == 0 ? 0 : 1;
        }
        return count;
    }

    /** The cost of a move that ends on the cell. */
    public int cost(int cell) {
        return roles.costs[code(cell)];
    }

    /** What a {@link MoveCodes move} adds to a cell's number. */
    public int offset(int move) {
        return offsets[move];
    }

    /** Where a move leads if only walls and missing stairs can stop it; else {@link #NOWHERE}. */
    public int neighbour(int cell, int move) {
        int next = cell + offsets[move];
        boolean onStairs = move == MoveCodes.DESCEND || move == MoveCodes.CLIMB;
        if (onStairs && (code(cell) != Code.ONE_WAY + move || next < 0 || next >= codes.length)) {
            return NOWHERE;
        }
        return codes[next] == Code.WALL ? NOWHERE : next;
    }

    /** Where a move leads if all doors and locks are open and there is no guard; else {@link #NOWHERE}. */
    public int step(int cell, int move) {
        int next = neighbour(cell, move);
        boolean allowed = next != NOWHERE && (move == MoveCodes.WAIT || (allows(cell, move) && allows(next, move)));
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

    /** The key that entering the cell needs, as a set. */
    public int keyNeededAt(int cell) {
        return Code.isDoor(code(cell)) ? 1 << Code.letter(code(cell)) : 0;
    }

    /** Whether the first entry to the cell spends a small key. */
    public boolean isLocked(int cell) {
        return codes[cell] == Code.LOCK;
    }

    @Override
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

    @Override
    public boolean mayFinish(int explorer, int cell) {
        return switch (finish()) {
            case EXIT -> isExit(cell);
            case START -> cell == starts[explorer];
            case ANYWHERE -> true;
        };
    }

    /** The keys that a win needs in hand. */
    public int wantedKeys() {
        return wantedKeys;
    }

    /** The cells that a win needs visited: the treasures, or all that are not sealed off or deadly. Scans the grid. */
    public BitSet wantedCells() {
        if (collect() == Collect.CELLS) {
            BitSet wanted = unsealed();
            for (int cell : cellsOf(tile -> Behaviours.alwaysKills(behaviour(tile)))) {
                wanted.clear(cell);
            }
            return wanted;
        }
        BitSet wanted = new BitSet();
        if (collect().includesTreasures() && !hasWideTreasure()) {
            for (int cell : cellsOf(TombNotation::isTreasure)) {
                wanted.set(cell);
            }
        }
        return wanted;
    }

    /** The cells that walls do not seal off from the starts, through teleporters too. Scans the grid. */
    public BitSet unsealed() {
        Flood flood = new Flood(size()).startAt(starts);
        for (int cell = flood.next(); cell != Digraph.NONE; cell = flood.next()) {
            for (int move = 0; move <= MoveCodes.WAIT; move++) {
                int next = move == MoveCodes.WAIT ? target(cell) : neighbour(cell, move);
                if (next != NOWHERE) {
                    flood.reach(next, cell);
                }
            }
        }
        return flood.nodes();
    }

    public List<Guard> guards() {
        return guards;
    }

    /** As {@link Guard#period(List)}, for all its guards. */
    public long period() {
        return Guard.period(guards);
    }

    private boolean hasWideTreasure() {
        return behaviour(TombNotation.TREASURE).has(Clause.Joined.class);
    }

    private boolean allows(int cell, int move) {
        return !Code.isOneWay(code(cell)) || code(cell) == Code.ONE_WAY + move;
    }
}
