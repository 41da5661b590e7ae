package dev.gridsolve.snake;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.level.LevelException;
import java.util.Objects;

/**
 * One game of Snake.
 *
 * @param start where the snake begins, with length 1
 * @param seed fixes where the foods fall
 */
public record SnakeLevel(Board board, Cell start, long seed, Effort effort) {
    public SnakeLevel {
        Objects.requireNonNull(effort);
        if (!board.contains(start)) {
            throw new LevelException("start " + start + " is outside the " + board.size() + " board");
        }
        if (!board.isOpen(board.cell(start.row(), start.column()))) {
            throw new LevelException("start " + start + " is inside a wall; draw '@' or give start: ROW,COLUMN");
        }
    }

    /** A board with no walls, started in the middle, with seed 0 and normal effort. */
    public static SnakeLevel open(int width, int height) {
        Size size = new Size(width, height);
        if (Math.min(width, height) < 1 || Math.max(width, height) > Size.MAX_SIDE) {
            throw new LevelException("size cannot be " + size + "; each side is from 1 to " + Size.MAX_SIDE);
        }
        return new SnakeLevel(new Board(size, cell -> false), middle(size), 0, Effort.NORMAL);
    }

    static Cell middle(Size size) {
        return new Cell(size.height() / 2, size.width() / 2);
    }

    public SnakeLevel withStart(Cell start) {
        return new SnakeLevel(board, start, seed, effort);
    }

    public SnakeLevel withSeed(long seed) {
        return new SnakeLevel(board, start, seed, effort);
    }

    public SnakeLevel withEffort(Effort effort) {
        return new SnakeLevel(board, start, seed, effort);
    }

    int startCell() {
        return board.cell(start.row(), start.column());
    }
}
