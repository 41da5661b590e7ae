package dev.gridsolve.tomb.rules;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.paint.Sprite;
import dev.gridsolve.rules.Rules;
import dev.gridsolve.rules.Step;
import dev.gridsolve.spi.Event;
import dev.gridsolve.spi.Move;
import dev.gridsolve.tomb.model.Code;
import dev.gridsolve.tomb.model.Collect;
import dev.gridsolve.tomb.model.Finish;
import dev.gridsolve.tomb.model.Guard;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.Moves;
import dev.gridsolve.tomb.model.TombNotation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rules of one tomb. For one thread. */
public final class TombRules implements Rules<TombState> {
    private final Maze maze;
    private final BitSet wantedCells;
    private final int wantedKeys;
    private final long period;
    private int @Nullable [] pieceCells;

    public TombRules(Maze maze) {
        this.maze = maze;
        this.wantedCells = maze.wantedCells();
        this.wantedKeys = maze.wantedKeys();
        this.period = maze.period();
    }

    @Override
    public String moves() {
        return Moves.SYMBOLS;
    }

    @Override
    public int players() {
        return maze.explorers();
    }

    @Override
    public TombState start() {
        List<Integer> starts = Arrays.stream(maze.starts()).boxed().toList();
        CellSet none = CellSet.empty(maze.size());
        TombState state = new TombState(starts, 0, 0, none, wantedCells.cardinality(), 0, none);
        for (int start : starts) {
            state = enter(state, start, starts, 0);
        }
        return state;
    }

    @Override
    public Step<TombState> step(TombState state, Move move) {
        int here = state.at().get(move.player());
        int direction = Moves.SYMBOLS.indexOf(move.symbol());
        int there = maze.step(here, direction);
        if (there == Maze.NOWHERE) {
            return Step.illegal(obstacle(here, direction));
        }
        if ((maze.keyNeededAt(there) & ~state.keys()) != 0) {
            int letter = Code.letter(maze.code(there));
            return Step.illegal(Code.name(Code.DOOR + letter) + " needs " + Code.name(Code.KEY + letter));
        }
        if (maze.isLocked(there) && !state.hasTouched(there) && state.smallKeys() == 0) {
            return Step.illegal("the lock needs a small key");
        }
        List<Integer> at = moved(state.at(), move.player(), there);
        Optional<String> capture = capture(state.tick(), at, here, there);
        if (capture.isPresent()) {
            return Step.illegal(capture.get());
        }
        return Step.to(enter(state, there, at, (state.tick() + 1) % period), maze.cost(there));
    }

    @Override
    public boolean won(TombState state) {
        return (wantedKeys & ~state.keys()) == 0
                && state.cellsLeft() == 0
                && astray(state).findAny().isEmpty();
    }

    @Override
    public Cell position(TombState state, int player) {
        return maze.cell(state.at().get(player));
    }

    @Override
    public List<Sprite> pieces(TombState state) {
        if (pieceCells == null) {
            pieceCells = maze.find(code -> Code.isKey(code) || vanishes(code));
        }
        List<Sprite> pieces = new ArrayList<>();
        for (int cell : pieceCells) {
            if (!state.hasTouched(cell) && (maze.keyAt(cell) & state.keys()) == 0) {
                pieces.add(new Sprite(TombNotation.look(maze.code(cell)), maze.cell(cell)));
            }
        }
        for (Guard guard : maze.guards()) {
            pieces.add(sprite(guard, state.tick()));
        }
        return pieces;
    }

    @Override
    public List<Event> events(TombState before, Move move, TombState after) {
        int there = after.at().get(move.player());
        int direction = Moves.SYMBOLS.indexOf(move.symbol());
        int code = maze.code(there);
        List<String> texts = new ArrayList<>();
        if (direction == Moves.DESCEND || direction == Moves.CLIMB) {
            texts.add(Code.name(Code.ONE_WAY + direction));
        }
        if (after.keys() != before.keys()
                || (vanishes(code) && !before.hasTouched(there))
                || (Code.isDoor(code) && !before.doorsEntered().contains(there))) {
            texts.add(Code.name(code));
        }
        if (maze.finish() != Finish.ANYWHERE && direction != Moves.WAIT && arrives(after, move.player())) {
            texts.add(maze.finish() == Finish.EXIT ? "exit" : "back at the start");
        }
        return texts.isEmpty()
                ? List.of()
                : texts.stream().map(text -> new Event(text, maze.cell(there))).toList();
    }

    @Override
    public String remaining(TombState state) {
        List<String> parts = new ArrayList<>();
        int missing = wantedKeys & ~state.keys();
        if (missing != 0) {
            parts.add(Wording.keys(missing) + (Integer.bitCount(missing) == 1 ? " is" : " are") + " not taken");
        }
        if (state.cellsLeft() > 0) {
            int first = wantedCells.stream()
                    .filter(cell -> !state.hasTouched(cell))
                    .findFirst()
                    .orElseThrow();
            boolean exploring = maze.collect() == Collect.CELLS;
            String noun = exploring ? "cell" : "treasure";
            String subject = state.cellsLeft() == 1
                    ? "the " + noun + " at " + maze.cell(first) + " is"
                    : state.cellsLeft() + " " + noun + "s, the first at " + maze.cell(first) + ", are";
            parts.add(subject + (exploring ? " not visited" : " not taken"));
        }
        astray(state)
                .forEach(explorer -> parts.add((players() == 1 ? "the explorer" : "explorer " + (explorer + 1))
                        + (maze.finish() == Finish.EXIT ? " is not on an exit" : " is not back at the start")));
        return String.join("; ", parts);
    }

    /** Takes what lies on the cell, and opens its lock. */
    private TombState enter(TombState state, int cell, List<Integer> at, long tick) {
        int code = maze.code(cell);
        int keys = state.keys() | maze.keyAt(cell);
        CellSet doors = state.doorsEntered();
        doors = Code.isDoor(code) && !doors.contains(cell) ? doors.with(cell) : doors;
        boolean wanted = wantedCells.get(cell);
        if (!(wanted || vanishes(code)) || state.hasTouched(cell)) {
            return new TombState(at, keys, state.smallKeys(), state.touched(), state.cellsLeft(), tick, doors);
        }
        int smallKeys = state.smallKeys() + (code == Code.SMALL_KEY ? 1 : 0) - (maze.isLocked(cell) ? 1 : 0);
        int cellsLeft = state.cellsLeft() - (wanted ? 1 : 0);
        return new TombState(at, keys, smallKeys, state.touched().with(cell), cellsLeft, tick, doors);
    }

    private Optional<String> capture(long tick, List<Integer> at, int here, int there) {
        for (Guard guard : maze.guards()) {
            int next = guard.at(tick + 1);
            if (at.contains(next)) {
                return Optional.of("a guard catches an explorer at " + maze.cell(next));
            }
            if (guard.at(tick) == there && next == here) {
                return Optional.of("a guard comes the other way");
            }
        }
        return Optional.empty();
    }

    private Sprite sprite(Guard guard, long tick) {
        Cell at = maze.cell(guard.at(tick));
        Cell next = maze.cell(guard.at(tick + 1));
        for (Direction direction : Direction.ALL) {
            if (at.step(direction).equals(next)) {
                return new Sprite(Look.of(Shape.GUARD).facing(direction), at);
            }
        }
        return new Sprite(Shape.GUARD, at);
    }

    private String obstacle(int here, int direction) {
        if (maze.neighbour(here, direction) != Maze.NOWHERE) {
            return "a one-way tile points another way";
        }
        if (direction < Moves.DESCEND) {
            return "a wall is in the way";
        }
        return maze.code(here) == Code.ONE_WAY + direction
                ? "the stairs lead into a wall"
                : "there are no " + Code.name(Code.ONE_WAY + direction) + " here";
    }

    /** Passing the finish with work still to do is no event. Of several explorers, one may be done before the rest. */
    private boolean arrives(TombState state, int explorer) {
        return maze.mayFinish(explorer, state.at().get(explorer)) && (players() > 1 || won(state));
    }

    private IntStream astray(TombState state) {
        return IntStream.range(0, players())
                .filter(explorer -> !maze.mayFinish(explorer, state.at().get(explorer)));
    }

    private static boolean vanishes(int code) {
        return code == Code.TREASURE || code == Code.SMALL_KEY || code == Code.LOCK;
    }

    private static List<Integer> moved(List<Integer> at, int explorer, int cell) {
        if (at.size() == 1) {
            return List.of(cell);
        }
        List<Integer> next = new ArrayList<>(at);
        next.set(explorer, cell);
        return next;
    }
}
