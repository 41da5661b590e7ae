package dev.gridsolve.snake;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.grid.Size;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The walls and open cells of a board. Immutable.
 *
 * <p>Cells are numbers that grow in reading order and stay below {@link #limit()}, so they can index arrays. A frame of
 * wall surrounds the board: a step from an open cell always gives a valid number, and 0 is never open.
 */
public final class Board {
    private final Size size;
    private final int stride;
    private final int[] offsets;
    private final boolean[] open;
    private final int area;

    /** Asks about each cell by {@code row * width + column}. */
    Board(Size size, IntPredicate isWall) {
        this.size = size;
        stride = size.width() + 2;
        offsets = new int[Direction.ALL.size()];
        for (Direction direction : Direction.ALL) {
            offsets[direction.ordinal()] = direction.rowStep() * stride + direction.columnStep();
        }
        open = new boolean[stride * (size.height() + 2)];
        int count = 0;
        for (int row = 0; row < size.height(); row++) {
            for (int column = 0; column < size.width(); column++) {
                if (!isWall.test(row * size.width() + column)) {
                    open[cell(row, column)] = true;
                    count++;
                }
            }
        }
        area = count;
    }

    public Size size() {
        return size;
    }

    /** How many cells are open: the length of a snake that has won. */
    public int area() {
        return area;
    }

    /** One more than the highest cell number. */
    public int limit() {
        return open.length;
    }

    /** The open cells, in reading order. */
    public IntStream cells() {
        return IntStream.range(0, open.length).filter(this::isOpen);
    }

    public boolean contains(Cell place) {
        return place.floor() == 0
                && place.row() >= 0
                && place.row() < size.height()
                && place.column() >= 0
                && place.column() < size.width();
    }

    public boolean isOpen(int cell) {
        return open[cell];
    }

    public int cell(int row, int column) {
        return (row + 1) * stride + column + 1;
    }

    public int row(int cell) {
        return cell / stride - 1;
    }

    public int column(int cell) {
        return cell % stride - 1;
    }

    public Cell place(int cell) {
        return new Cell(row(cell), column(cell));
    }

    /** The cell's colour on a chessboard, 0 or 1. Every move changes it. */
    public int colour(int cell) {
        return (row(cell) + column(cell)) & 1;
    }

    public int step(int cell, Direction direction) {
        return cell + offsets[direction.ordinal()];
    }

    /** The way from a cell to one of its neighbours. */
    public Direction direction(int from, int neighbour) {
        int offset = neighbour - from;
        if (offset == 1 || offset == -1) {
            return offset < 0 ? Direction.LEFT : Direction.RIGHT;
        }
        return offset < 0 ? Direction.UP : Direction.DOWN;
    }

    /** How many neighbours of an open cell are open. */
    public int degree(int cell) {
        int degree = 0;
        for (int offset : offsets) {
            degree += open[cell + offset] ? 1 : 0;
        }
        return degree;
    }

    /** The fewest moves between two cells if nothing is in the way. */
    public int distance(int from, int to) {
        return Math.abs(row(from) - row(to)) + Math.abs(column(from) - column(to));
    }
}
