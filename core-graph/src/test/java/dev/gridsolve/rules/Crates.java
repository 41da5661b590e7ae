package dev.gridsolve.rules;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.paint.Sprite;
import dev.gridsolve.spi.Event;
import dev.gridsolve.spi.Move;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Pushing crates until every target has one, with an estimate that never gives up hope. */
record Crates(Blueprint plan, List<Cell> targets) implements Rules<Crates.State> {
    private static final Tile FLOOR = Tile.of("floor", ".", Shape.FLOOR);
    private static final Tile TARGET = Tile.of("target", "x", Shape.TARGET);
    private static final Tile CRATE = Tile.of("wooden-crate", "o", Shape.BOX).on(FLOOR);
    private static final Notation NOTATION = Notation.builder(FLOOR)
            .tiles(
                    TARGET,
                    CRATE,
                    Tile.of("wall", "#", Shape.WALL),
                    Tile.of("start", "@", Shape.PLAYER).on(FLOOR))
            .build();

    record State(Cell at, Set<Cell> crates) {}

    static Crates read(String text) {
        Blueprint plan = NOTATION.read(text);
        return new Crates(plan, plan.find(TARGET::equals));
    }

    @Override
    public State start() {
        return new State(plan.starts().get(0), Set.copyOf(plan.find(CRATE::equals)));
    }

    @Override
    public Step<State> step(State state, Move move) {
        Cell next = state.at().step(Direction.of(move.symbol()));
        if (!state.crates().contains(next)) {
            return isOpen(next) ? Step.to(new State(next, state.crates()), 1) : Step.illegal("wall");
        }
        Cell beyond = next.step(Direction.of(move.symbol()));
        Set<Cell> crates = new HashSet<>(state.crates());
        crates.remove(next);
        return isOpen(beyond) && crates.add(beyond) ? Step.to(new State(next, crates), 1) : Step.illegal("stuck");
    }

    @Override
    public boolean won(State state) {
        return state.crates().containsAll(targets);
    }

    @Override
    public Cell position(State state, int player) {
        return state.at();
    }

    @Override
    public long estimate(State state) {
        return targets.stream()
                .mapToLong(target -> state.crates().stream()
                        .mapToInt(target::distanceTo)
                        .min()
                        .orElse(0))
                .max()
                .orElse(0);
    }

    @Override
    public List<Sprite> pieces(State state) {
        return state.crates().stream().map(at -> new Sprite(Shape.BOX, at)).toList();
    }

    @Override
    public List<Event> events(State before, Move move, State after) {
        return before.crates().equals(after.crates()) ? List.of() : List.of(new Event("push", after.at()));
    }

    private boolean isOpen(Cell cell) {
        return plan.contains(cell) && !plan.tile(cell).isWall();
    }
}
