package dev.gridsolve.snake.cycle;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.snake.model.Arena;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;

/**
 * A tiling of the board with 2×2 blocks. Going round every block clockwise makes rows and columns into one-way streets
 * that alternate.
 *
 * <p>Squares of 2×2 cells are named by their top left cell. One that straddles two blocks is a <em>junction</em>.
 */
public record Blocks(Arena board, Lanes rows, Lanes columns) {
    /**
     * How the rows, or the columns, pair up.
     *
     * @param offset 0 or 1: the first line of a pair
     * @param seam a line that is left out, after which the pairs start afresh
     */
    public record Lanes(int offset, int seam) {
        static final int SEAMLESS = Integer.MAX_VALUE;

        /** 0 for the first line of a pair, and 1 for the second line or the seam. */
        int lane(int line) {
            return (line - offset - (line >= seam ? 1 : 0)) & 1;
        }

        /**
         * A line that is left over must be filled in zigzags. Along the wall that spoils the lane which the snake uses
         * most, so it changes places with the last pair.
         */
        Lanes withSeam(IntSummaryStatistics lines) {
            boolean hasRoom = lines.getMax() - lines.getMin() >= 4;
            return hasRoom && lane(lines.getMax()) == 0 ? new Lanes(offset, lines.getMax() - 2) : this;
        }
    }

    /** The tiling with the most blocks that are free of walls. */
    static Blocks fitting(Arena board) {
        IntSummaryStatistics rows = board.cells().map(board::row).summaryStatistics();
        IntSummaryStatistics columns = board.cells().map(board::column).summaryStatistics();
        Blocks best = IntStream.range(0, 4)
                .mapToObj(shift -> new Blocks(
                        board,
                        new Lanes((rows.getMin() + shift / 2) & 1, Lanes.SEAMLESS),
                        new Lanes((columns.getMin() + shift) & 1, Lanes.SEAMLESS)))
                .reduce(Blocks::better)
                .orElseThrow();
        best = better(new Blocks(board, best.rows.withSeam(rows), best.columns), best);
        return better(new Blocks(board, best.rows, best.columns.withSeam(columns)), best);
    }

    private static Blocks better(Blocks preferred, Blocks other) {
        return preferred.equals(other) || preferred.wholeBlocks() >= other.wholeBlocks() ? preferred : other;
    }

    private long wholeBlocks() {
        return board.cells()
                .filter(cell -> isBlock(cell) && isOpenSquare(board, cell))
                .count();
    }

    public boolean hasSeam() {
        return rows.seam != Lanes.SEAMLESS || columns.seam != Lanes.SEAMLESS;
    }

    /** The cell that is on both seams, or {@link Cycle#NONE}. */
    int crossing() {
        return Math.max(rows.seam, columns.seam) == Lanes.SEAMLESS ? Cycle.NONE : board.cell(rows.seam, columns.seam);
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
        return rows.lane(board.row(cell)) == 0 ? Direction.RIGHT : Direction.LEFT;
    }

    /** The way that traffic goes along the cell's column. */
    public Direction alongColumn(int cell) {
        return columns.lane(board.column(cell)) == 0 ? Direction.UP : Direction.DOWN;
    }

    /** The top left cell of the block that holds a cell. */
    public int cornerOf(int cell) {
        return board.cell(
                board.row(cell) - rows.lane(board.row(cell)), board.column(cell) - columns.lane(board.column(cell)));
    }

    boolean isBlock(int square) {
        return alongRow(square) == Direction.RIGHT && alongColumn(square) == Direction.UP;
    }

    public boolean isJunction(int square) {
        return (alongRow(square) == Direction.RIGHT) != (alongColumn(square) == Direction.UP);
    }
}
