package dev.gridsolve.benchmarks.search;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.rules.Rules;
import dev.gridsolve.rules.Step;
import dev.gridsolve.search.BitLayout;
import dev.gridsolve.search.Codec;
import dev.gridsolve.spi.Move;
import java.util.Optional;

/** Collect every gem in a room with scattered walls. Its states are dense among their bits. */
final class GemHunt implements Rules<GemHunt.State> {
    private static final int SIDE = 48;

    record State(int row, int column, int gems) {}

    private final boolean[][] walls = new boolean[SIDE][SIDE];
    private final int[][] gemBits = new int[SIDE][SIDE];

    private final int gemCount;

    GemHunt(int gemCount, long seed) {
        this.gemCount = gemCount;
        SplitMix random = new SplitMix(seed);
        // Even rows are open, and so are the outer columns, so every open cell can be reached.
        for (int row = 1; row < SIDE; row += 2) {
            for (int column = 1; column < SIDE - 1; column++) {
                walls[row][column] = random.nextInt(2) == 0;
            }
        }
        for (int gem = 0; gem < gemCount; gem++) {
            gemBits[2 * random.nextInt(SIDE / 2)][1 + random.nextInt(SIDE - 1)] |= 1 << gem;
        }
    }

    @Override
    public State start() {
        return new State(0, 0, 0);
    }

    @Override
    public Step<State> step(State state, Move move) {
        Direction direction = Direction.of(move.symbol());
        int row = state.row + direction.rowStep();
        int column = state.column + direction.columnStep();
        if (row < 0 || row >= SIDE || column < 0 || column >= SIDE || walls[row][column]) {
            return Step.illegal("a wall");
        }
        return Step.to(new State(row, column, state.gems | gemBits[row][column]), 1);
    }

    @Override
    public boolean won(State state) {
        return state.gems == (1 << gemCount) - 1;
    }

    @Override
    public Cell position(State state, int player) {
        return new Cell(state.row, state.column);
    }

    @Override
    public Optional<Codec<State>> codec() {
        BitLayout layout = new BitLayout();
        BitLayout.Field column = layout.field(SIDE);
        BitLayout.Field row = layout.field(SIDE);
        BitLayout.Field gems = layout.field(1 << gemCount);
        return Optional.of(Codec.of(
                state -> row.pack(state.row) | column.pack(state.column) | gems.pack(state.gems),
                bits -> new State(row.getInt(bits), column.getInt(bits), gems.getInt(bits))));
    }
}
