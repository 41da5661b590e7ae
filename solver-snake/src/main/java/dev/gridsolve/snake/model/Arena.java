package dev.gridsolve.snake.model;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.grid.Size;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The geometry of a board. Cells are numbered in reading order inside a frame of wall, so a step from an open cell
 * needs no bounds check, and 0 is never open.
 */
public final class Arena {
    private final Size size;
    private final int stride;
    private final int[] offsets;
    private final boolean[] open;
    private final int area;

    /** Asks about each cell by {@code row * width + column}. */
    public Arena(Size size, IntPredicate isWall) {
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

    public int area() {
        return area;
    }

    public int limit() {
        return open.length;
    }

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

    public Direction direction(int from, int neighbour) {
        int offset = neighbour - from;
        if (offset == 1 || offset == -1) {
            return offset < 0 ? Direction.LEFT : Direction.RIGHT;
        }
        return offset < 0 ? Direction.UP : Direction.DOWN;
    }

    public int degree(int cell) {
        int degree = 0;
        for (int offset : offsets) {
            degree += open[cell + offset] ? 1 : 0;
        }
        return degree;
    }

    public int distance(int from, int to) {
        return Math.abs(row(from) - row(to)) + Math.abs(column(from) - column(to));
    }
}
