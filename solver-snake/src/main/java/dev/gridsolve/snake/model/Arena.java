package dev.gridsolve.snake.model;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.grid.Size;
import dev.gridsolve.grid.Wrap;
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
    private final boolean wrapsSides;
    private final boolean wrapsEnds;

    /** A board that does not wrap. Asks about each cell by {@code row * width + column}. */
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
        wrapsSides = false;
        wrapsEnds = false;
    }

    private Arena(Arena walls, boolean wrapsSides, boolean wrapsEnds) {
        size = walls.size;
        stride = walls.stride;
        offsets = walls.offsets;
        open = walls.open;
        area = walls.area;
        this.wrapsSides = wrapsSides;
        this.wrapsEnds = wrapsEnds;
    }

    public Arena with(Wrap wrap) {
        return new Arena(this, wrap != Wrap.NONE, wrap == Wrap.BOTH);
    }

    /** The same neighbours, each by one way only: across one or two cells, wrapping joins nothing new. */
    public Arena simple() {
        return new Arena(this, wrapsSides && size.width() > 2, wrapsEnds && size.height() > 2);
    }

    /** Whether the left and right edges are joined. */
    public boolean wrapsSides() {
        return wrapsSides;
    }

    /** Whether the top and bottom edges are joined. */
    public boolean wrapsEnds() {
        return wrapsEnds;
    }

    public boolean wraps() {
        return wrapsSides || wrapsEnds;
    }

    /** Whether every move changes the {@link #colour}. Wrapping across an odd number of cells does not. */
    public boolean isBipartite() {
        return !(wrapsSides && size.width() % 2 == 1) && !(wrapsEnds && size.height() % 2 == 1);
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

    public int cell(Cell place) {
        return cell(place.row(), place.column());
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

    /** The cell's colour on a chessboard, 0 or 1. */
    public int colour(int cell) {
        return (row(cell) + column(cell)) & 1;
    }

    public int step(int cell, Direction direction) {
        int next = cell + offsets[direction.ordinal()];
        if (!wraps() || open[next]) {
            return next;
        }
        return cell(
                wrapsEnds ? Math.floorMod(row(next), size.height()) : row(next),
                wrapsSides ? Math.floorMod(column(next), size.width()) : column(next));
    }

    public Direction direction(int from, int neighbour) {
        int offset = neighbour - from;
        Direction towards = Math.abs(offset) < stride
                ? (offset < 0 ? Direction.LEFT : Direction.RIGHT)
                : (offset < 0 ? Direction.UP : Direction.DOWN);
        return offset == offsets[towards.ordinal()] ? towards : towards.opposite();
    }

    public int degree(int cell) {
        int degree = 0;
        for (Direction direction : Direction.ALL) {
            degree += open[step(cell, direction)] ? 1 : 0;
        }
        return degree;
    }

    public int distance(int from, int to) {
        int rows = Math.abs(row(from) - row(to));
        int columns = Math.abs(column(from) - column(to));
        return (wrapsEnds ? Math.min(rows, size.height() - rows) : rows)
                + (wrapsSides ? Math.min(columns, size.width() - columns) : columns);
    }
}
