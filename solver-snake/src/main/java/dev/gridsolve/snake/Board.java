package dev.gridsolve.snake;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.grid.Size;
import dev.gridsolve.grid.Wrap;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.snake.model.Arena;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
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

    /** A board with no walls, whose edges do not wrap. */
    public static Board open(int width, int height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > Size.MAX_SIDE) {
            throw new LevelException(
                    "a board cannot be " + new Size(width, height) + "; each side is from 1 to " + Size.MAX_SIDE);
        }
        return new Board(new Arena(new Size(width, height), index -> false));
    }

    /**
     * This board with more walls.
     *
     * @throws LevelException if one lies outside it
     */
    public Board withWalls(Collection<Cell> walls) {
        BitSet added = new BitSet();
        for (Cell wall : walls) {
            added.set(inside("wall", wall));
        }
        int width = size().width();
        Arena walled = new Arena(size(), index -> {
            int cell = cell(index / width, index % width);
            return added.get(cell) || !isOpen(cell);
        });
        return new Board(walled.with(wrap()));
    }

    public Board withWrap(Wrap wrap) {
        return new Board(arena.with(wrap));
    }

    public Size size() {
        return arena.size();
    }

    public Wrap wrap() {
        return arena.wrapsEnds() ? Wrap.BOTH : arena.wrapsSides() ? Wrap.SIDES : Wrap.NONE;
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

    /** The cell's colour on a chessboard, 0 or 1. Every move changes it, unless it wraps across an odd side. */
    public int colour(int cell) {
        return arena.colour(cell);
    }

    /** The next cell that way, which lies across the board where that edge wraps. */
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

    /**
     * The cells of a snake, head first.
     *
     * @throws LevelException if no snake can lie so, or the food cannot lie beside it
     */
    int[] locate(List<Cell> body, Optional<Cell> food) {
        if (body.isEmpty()) {
            throw new LevelException("the body has no cells");
        }
        String name = body.size() == 1 ? "start" : "body cell";
        int[] cells = new int[body.size()];
        BitSet covered = new BitSet(limit());
        int length = 0;
        for (Cell place : body) {
            int cell = openCell(name, place);
            if (covered.get(cell)) {
                throw new LevelException("the body covers " + place + " twice");
            }
            if (length > 0 && distance(cells[length - 1], cell) != 1) {
                throw new LevelException("the body jumps from " + place(cells[length - 1]) + " to " + place);
            }
            covered.set(cell);
            cells[length++] = cell;
        }
        if (food.isPresent() && covered.get(openCell("food", food.get()))) {
            throw new LevelException("food " + food.get() + " is under the snake");
        }
        return cells;
    }

    private int openCell(String name, Cell place) {
        int cell = inside(name, place);
        if (!isOpen(cell)) {
            String remedy = name.equals("start") ? "; draw '@' or give start: ROW,COLUMN" : "";
            throw new LevelException(name + " " + place + " is inside a wall" + remedy);
        }
        return cell;
    }

    private int inside(String name, Cell place) {
        if (!contains(place)) {
            throw new LevelException(name + " " + place + " is outside the " + size() + " board");
        }
        return arena.cell(place);
    }
}
