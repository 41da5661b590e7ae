package dev.gridsolve.benchmarks.search;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.rules.Rules;
import dev.gridsolve.rules.Step;
import dev.gridsolve.search.Codec;
import dev.gridsolve.spi.Move;
import java.util.Optional;

/** The 3×3 sliding puzzle, from one of its two hardest starts. Its 181,440 states are sparse among their bits. */
final class SlidingTiles implements Rules<SlidingTiles.State> {
    private static final int SIDE = 3;
    private static final int TILE_BITS = 4;
    private static final long SOLVED = 0x087654321L;

    /** A hexadecimal digit for each square, the first square lowest. */
    record State(long tiles, int gap) {}

    @Override
    public State start() {
        return new State(0x103452768L, 7);
    }

    @Override
    public Step<State> step(State state, Move move) {
        Direction direction = Direction.of(move.symbol());
        int row = state.gap / SIDE + direction.rowStep();
        int column = state.gap % SIDE + direction.columnStep();
        if (row < 0 || row >= SIDE || column < 0 || column >= SIDE) {
            return Step.illegal("the frame");
        }
        int gap = row * SIDE + column;
        long tile = (state.tiles >>> (TILE_BITS * gap)) & 0xf;
        return Step.to(
                new State(state.tiles ^ (tile << (TILE_BITS * gap)) ^ (tile << (TILE_BITS * state.gap)), gap), 1);
    }

    @Override
    public boolean won(State state) {
        return state.tiles == SOLVED;
    }

    @Override
    public Cell position(State state, int player) {
        return new Cell(state.gap / SIDE, state.gap % SIDE);
    }

    @Override
    public Optional<Codec<State>> codec() {
        return Optional.of(Codec.of(
                state -> (state.tiles << TILE_BITS) | state.gap,
                bits -> new State(bits >>> TILE_BITS, (int) bits & 0xf)));
    }
}
