package org.example.sokoban;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.paint.Sprite;
import dev.gridsolve.rules.Rules;
import dev.gridsolve.rules.Step;
import dev.gridsolve.search.BitLayout;
import dev.gridsolve.search.Codec;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.spi.Event;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.MoveSyntax;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The rules. */
record Pushing(Warehouse warehouse) implements Rules<Pushing.State> {
    /** The set is never changed once it is here. */
    record State(int keeper, BitSet boxes) {}

    @Override
    public State start() {
        BitSet boxes = new BitSet();
        Arrays.stream(warehouse.boxes).forEach(boxes::set);
        return new State(warehouse.keeper, boxes);
    }

    @Override
    public Step<State> step(State state, Move move) {
        Direction direction = Direction.of(move.symbol());
        int next = warehouse.beside(state.keeper, direction);
        if (next == Warehouse.WALL) {
            return Step.illegal("a wall is in the way");
        }
        if (!state.boxes.get(next)) {
            return Step.to(new State(next, state.boxes), 1);
        }
        int beyond = warehouse.beside(next, direction);
        if (beyond == Warehouse.WALL || state.boxes.get(beyond)) {
            return Step.illegal("the box cannot move");
        }
        BitSet boxes = (BitSet) state.boxes.clone();
        boxes.clear(next);
        boxes.set(beyond);
        return Step.to(new State(next, boxes), 1);
    }

    @Override
    public boolean won(State state) {
        return estimate(state) == 0;
    }

    @Override
    public Cell position(State state, int player) {
        return warehouse.plan.cell(state.keeper);
    }

    @Override
    public List<Sprite> pieces(State state) {
        return state.boxes.stream()
                .mapToObj(box -> new Sprite(Shape.BOX, warehouse.plan.cell(box)))
                .toList();
    }

    /** Each box needs at least its own pushes, and each push is a step. */
    @Override
    public long estimate(State state) {
        long pushes = 0;
        for (int box = state.boxes.nextSetBit(0); box >= 0; box = state.boxes.nextSetBit(box + 1)) {
            if (warehouse.pushesToGoal[box] == Warehouse.NEVER) {
                return PackedSpace.HOPELESS;
            }
            pushes += warehouse.pushesToGoal[box];
        }
        return pushes;
    }

    /** Solutions are published in LURD, where steps are lower case and pushes upper, often with run lengths. */
    @Override
    public MoveSyntax syntax() {
        return MoveSyntax.symbols("UDLR").reading(text -> Xsb.expand(text).toUpperCase(Locale.ROOT));
    }

    /** The boxes' cells in order, and then the keeper's, if so many numbers fit. */
    @Override
    public Optional<Codec<State>> codec() {
        int width = BitLayout.width(warehouse.plan.cellCount());
        if (width * (warehouse.boxes.length + 1) > Long.SIZE) {
            return Optional.empty();
        }
        long mask = (1L << width) - 1;
        return Optional.of(Codec.of(
                state -> {
                    long bits = 0;
                    for (int box = state.boxes.nextSetBit(0); box >= 0; box = state.boxes.nextSetBit(box + 1)) {
                        bits = (bits << width) | box;
                    }
                    return (bits << width) | state.keeper;
                },
                bits -> {
                    BitSet boxes = new BitSet(warehouse.plan.cellCount());
                    for (int i = 1; i <= warehouse.boxes.length; i++) {
                        boxes.set((int) ((bits >>> (i * width)) & mask));
                    }
                    return new State((int) (bits & mask), boxes);
                }));
    }

    @Override
    public List<Event> events(State before, Move move, State after) {
        if (!before.boxes.get(after.keeper)) {
            return List.of();
        }
        int box = warehouse.beside(after.keeper, Direction.of(move.symbol()));
        Cell at = warehouse.plan.cell(box);
        return switch (warehouse.pushesToGoal[box]) {
            case 0 -> List.of(new Event("box on a goal", at));
            case Warehouse.NEVER -> List.of(new Event("box out of reach of every goal", at));
            default -> List.of();
        };
    }
}
