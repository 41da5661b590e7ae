package dev.gridsolve.snake;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.grid.Size;
import dev.gridsolve.snake.model.Arena;
import java.util.stream.IntStream;

/**
 * The walls and open cells of a board. Immutable.
 *
 * <p>Cells are numbers that grow in reading order and stay below {@link #limit()}, so they can index arrays. A frame of
 * wall surrounds the board: a step from an open cell always gives a valid number, and 0 is never open.
 */
public final class Board {
    final Arena arena;

    Board(Arena arena) {
        this.arena = arena;
    }

    public Size size() {
        return arena.size();
    }

    /** How many cells are open: the length of a snake that has won. */
    public int area() {
        return arena.area();
    }

    /** One more than the highest cell number. */
    public int limit() {
        return arena.limit();
    }

    /** The open cells, in reading order. */
    public IntStream cells() {
        return arena.cells();
    }

    public boolean contains(Cell place) {
        return arena.contains(place);
    }

    public boolean isOpen(int cell) {
        return arena.isOpen(cell);
    }

    public int cell(int row, int column) {
        return arena.cell(row, column);
    }

    public int row(int cell) {
        return arena.row(cell);
    }

    public int column(int cell) {
        return arena.column(cell);
    }

    public Cell place(int cell) {
        return arena.place(cell);
    }

    /** The cell's colour on a chessboard, 0 or 1. Every move changes it. */
    public int colour(int cell) {
        return arena.colour(cell);
    }

    public int step(int cell, Direction direction) {
        return arena.step(cell, direction);
    }

    /** The way from a cell to one of its neighbours. */
    public Direction direction(int from, int neighbour) {
        return arena.direction(from, neighbour);
    }

    /** How many neighbours of an open cell are open. */
    public int degree(int cell) {
        return arena.degree(cell);
    }

    /** The fewest moves between two cells if nothing is in the way. */
    public int distance(int from, int to) {
        return arena.distance(from, to);
    }
}
