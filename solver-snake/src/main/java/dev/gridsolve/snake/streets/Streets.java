package dev.gridsolve.snake.streets;

import static dev.gridsolve.snake.cycle.Cycle.NONE;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.snake.cycle.Blocks;
import dev.gridsolve.snake.cycle.Cycle;
import dev.gridsolve.snake.model.Arena;

/**
 * One-way streets on which a snake cannot crash.
 *
 * <p>They are a cycle's links plus <em>switches</em>: where two links are opposite sides of a square, each of their
 * sources may go to either target. No link is in two switches, so whenever the head is on a source, one target is free
 * or is the tail: the body can have entered only one of them by the other source. On an even board without walls this
 * makes every row and column a one-way street.
 */
final class Streets {
    /** The size of a cell's slot in {@link #exits} and {@link #entries}. */
    static final int FORKS = 2;

    /** The size of a cell's slot in {@link #neighbours}. */
    static final int SIDES = 4;

    final Arena board;
    final Cycle cycle;
    /** The side of a square board of the same area: the scale of distances. */
    final int side;
    /** Where the streets lead from each stop; {@code NONE} fills a slot. */
    final int[] exits;
    /** The stops that lead to each stop. */
    final int[] entries;
    /** Where a snake that ignores the traffic can go, or come from. The twin stop is reached by street only. */
    final int[] neighbours;

    /** For each stop, the top left cell of its block. */
    final int[] corners;

    final int stride;

    // For each stop, its place from the middle of the board, as if that were square.
    final float[] across;
    final float[] down;

    Streets(Cycle cycle) {
        this.cycle = cycle;
        board = cycle.board();
        side = (int) Math.sqrt(board.area());
        stride = board.cell(1, 0) - board.cell(0, 0);
        corners = new int[board.limit()];
        across = new float[board.limit()];
        down = new float[board.limit()];
        exits = new int[FORKS * board.limit()];
        entries = new int[FORKS * board.limit()];
        neighbours = new int[SIDES * board.limit()];
        for (int stop = 0; stop < board.limit(); stop++) {
            if (isStop(stop)) {
                exits[FORKS * stop] = cycle.next(stop);
                entries[FORKS * cycle.next(stop)] = stop;
                corners[stop] = cycle.blocks().cornerOf(stop);
                across[stop] =
                        side * ((board.column(stop) + 0.5f) / board.size().width() - 0.5f);
                down[stop] = side * ((board.row(stop) + 0.5f) / board.size().height() - 0.5f);
                listNeighbours(stop);
            }
        }
        addSwitches(true);
        addSwitches(false);
    }

    boolean isStop(int cell) {
        return cycle.next(cell) != NONE;
    }

    boolean leads(int from, int to) {
        return exits[FORKS * from] == to || exits[FORKS * from + 1] == to;
    }

    /** Whether the streets are just the rows and columns of the cycle's blocks. */
    boolean isLattice() {
        Blocks blocks = cycle.blocks();
        return !board.wraps()
                && !blocks.hasSeam()
                && board.cells().allMatch(cell -> {
                    int alongRow = board.step(cell, blocks.alongRow(cell));
                    int alongColumn = board.step(cell, blocks.alongColumn(cell));
                    int ways = (leads(cell, alongRow) ? 1 : 0) + (leads(cell, alongColumn) ? 1 : 0);
                    return board.isOpen(alongRow) == leads(cell, alongRow)
                            && board.isOpen(alongColumn) == leads(cell, alongColumn)
                            && ways == (exits[FORKS * cell + 1] == NONE ? 1 : 2);
                });
    }

    private void listNeighbours(int stop) {
        for (Direction direction : Direction.ALL) {
            int next = board.step(stop, direction);
            boolean onCycle = cycle.next(stop) == next || cycle.next(next) == stop;
            if (isStop(next) && (onCycle || !(cycle.isTwin(stop) || cycle.isTwin(next)))) {
                neighbours[SIDES * stop + direction.ordinal()] = next;
            }
        }
    }

    private void addSwitches(boolean junctionsOnly) {
        for (int square = 0; square < board.limit(); square++) {
            if (Blocks.isOpenSquare(board, square)
                    && (!junctionsOnly || cycle.blocks().isJunction(square))) {
                int below = board.step(square, Direction.DOWN);
                int right = board.step(square, Direction.RIGHT);
                int opposite = board.step(below, Direction.RIGHT);
                addSwitch(square, opposite, right, below);
                addSwitch(right, below, square, opposite);
            }
        }
    }

    /** Makes a switch of a square if the cycle leads from two opposite corners to the other two. */
    private void addSwitch(int source, int otherSource, int target, int otherTarget) {
        if (isLoose(source, target, otherTarget) && isLoose(otherSource, target, otherTarget)) {
            exits[FORKS * source + 1] = cycle.next(otherSource);
            exits[FORKS * otherSource + 1] = cycle.next(source);
            entries[FORKS * cycle.next(source) + 1] = otherSource;
            entries[FORKS * cycle.next(otherSource) + 1] = source;
        }
    }

    /** Whether the link out of the source goes to one of the targets and can still be part of a switch. */
    private boolean isLoose(int source, int target, int otherTarget) {
        int next = cycle.next(source);
        return (next == target || next == otherTarget)
                && exits[FORKS * source + 1] == NONE
                && !cycle.isTwin(source)
                && !cycle.isTwin(next);
    }
}
