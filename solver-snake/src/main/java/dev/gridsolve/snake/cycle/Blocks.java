package dev.gridsolve.snake.cycle;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.snake.model.Arena;

/**
 * A tiling of the plane with 2×2 blocks, one of which has its top left corner at the given row and column. Going round
 * every block clockwise makes rows and columns into one-way streets that alternate.
 *
 * <p>Squares of 2×2 cells are named by their top left cell. One that straddles two blocks is a <em>junction</em>.
 */
public record Blocks(Arena board, int row, int column) {
    /** The tiling with the most blocks that are free of walls. */
    static Blocks fitting(Arena board) {
        int[] whole = new int[4];
        for (int cell = 0; cell < board.limit(); cell++) {
            if (isOpenSquare(board, cell)) {
                whole[(board.row(cell) & 1) * 2 + (board.column(cell) & 1)]++;
            }
        }
        int best = 0;
        for (int offset = 1; offset < whole.length; offset++) {
            best = whole[offset] > whole[best] ? offset : best;
        }
        return new Blocks(board, best / 2, best % 2);
    }

    public static boolean isOpenSquare(Arena board, int cell) {
        if (!board.isOpen(cell)) {
            return false;
        }
        int below = board.step(cell, Direction.DOWN);
        return board.isOpen(below)
                && board.isOpen(board.step(cell, Direction.RIGHT))
                && board.isOpen(board.step(below, Direction.RIGHT));
    }

    /** The way that traffic goes along the cell's row. */
    public Direction alongRow(int cell) {
        return ((board.row(cell) - row) & 1) == 0 ? Direction.RIGHT : Direction.LEFT;
    }

    /** The way that traffic goes along the cell's column. */
    public Direction alongColumn(int cell) {
        return ((board.column(cell) - column) & 1) == 0 ? Direction.UP : Direction.DOWN;
    }

    /** The top left cell of the block that holds a cell. */
    public int cornerOf(int cell) {
        return board.cell(
                board.row(cell) - ((board.row(cell) - row) & 1),
                board.column(cell) - ((board.column(cell) - column) & 1));
    }

    boolean isBlock(int square) {
        return alongRow(square) == Direction.RIGHT && alongColumn(square) == Direction.UP;
    }

    public boolean isJunction(int square) {
        return (alongRow(square) == Direction.RIGHT) != (alongColumn(square) == Direction.UP);
    }
}
