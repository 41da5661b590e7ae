package dev.gridsolve.snake;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snake.model.Arena;
import dev.gridsolve.snake.model.SnakeState;
import java.util.Arrays;
import java.util.Optional;

/**
 * Proofs that a board cannot be filled, wherever the foods fall. Most rest on one fact: a snake that has won is a path
 * through every open cell.
 */
final class Unfillable {
    private final Arena board;
    private final int start;
    /** The order in which a depth-first search from the start found each cell, from 1. */
    private final int[] order;
    /** How many parts of the board hang on each cell, not counting the part that holds the start. */
    private final byte[] branches;

    private Unfillable(Arena board, int start) {
        this.board = board;
        this.start = start;
        order = new int[board.limit()];
        branches = new byte[board.limit()];
    }

    /** Why the board cannot be filled. Empty proves nothing. */
    static Optional<String> find(SnakeState state, Budget budget) {
        if (state.length() > 1 && Direction.ALL.stream().noneMatch(state::allows)) {
            return Optional.of("the snake has no move that it survives");
        }
        Arena board = state.board().simple();
        int shortSide = Math.min(board.size().width(), board.size().height());
        if (shortSide > 1 && board.area() == board.size().width() * board.size().height()) {
            return Optional.empty();
        }
        Unfillable proofs = new Unfillable(board, state.tail());
        proofs.explore(budget);
        return proofs.separatePart()
                .or(proofs::deadEnds)
                .or(proofs::fork)
                .or(proofs::unevenColours)
                .or(proofs::corridor);
    }

    private Optional<String> separatePart() {
        return board.cells()
                .filter(cell -> order[cell] == 0)
                .mapToObj(cell -> "walls cut " + board.place(cell) + " off from the start")
                .findFirst();
    }

    private Optional<String> deadEnds() {
        int[] ends =
                board.cells().filter(cell -> board.degree(cell) == 1).limit(3).toArray();
        if (ends.length < 3) {
            return Optional.empty();
        }
        return Optional.of(Arrays.stream(ends).mapToObj(board::place).toList()
                + " are dead ends, and only the head and the tail can lie in one");
    }

    private Optional<String> fork() {
        return board.cells()
                .filter(cell -> branches[cell] + (cell == start ? 0 : 1) > 2)
                .mapToObj(cell -> "three parts of the board meet only at " + board.place(cell)
                        + ", and the body can join just two of them")
                .findFirst();
    }

    private Optional<String> unevenColours() {
        int dark = board.cells().map(board::colour).sum();
        int light = board.area() - dark;
        if (!board.isBipartite() || Math.abs(dark - light) <= 1) {
            return Optional.empty();
        }
        return Optional.of("the body alternates between the colours of a chessboard, but " + light
                + " open cells have one colour and " + dark + " the other");
    }

    /** A snake that has eaten cannot turn in a corridor, so its first meal must leave no cell behind its tail. */
    private Optional<String> corridor() {
        boolean isCorridor = board.cells().allMatch(cell -> board.degree(cell) <= 2)
                && board.cells().anyMatch(cell -> board.degree(cell) == 1);
        return isCorridor && board.degree(start) == 2
                ? Optional.of("the snake cannot turn round in a corridor, and its tail does not start at an end")
                : Optional.empty();
    }

    /** Finds the cells that split the board, its articulation points (Hopcroft and Tarjan 1973). */
    private void explore(Budget budget) {
        int[] lowest = new int[board.limit()];
        byte[] tried = new byte[board.limit()];
        int[] stack = new int[board.area()];
        int depth = 0;
        int found = 1;
        stack[0] = start;
        order[start] = found;
        lowest[start] = found;
        while (true) {
            budget.charge();
            int cell = stack[depth];
            if (tried[cell] < Direction.ALL.size()) {
                int next = board.step(cell, Direction.ALL.get(tried[cell]++));
                if (order[next] != 0) {
                    lowest[cell] = Math.min(lowest[cell], order[next]);
                } else if (board.isOpen(next)) {
                    order[next] = ++found;
                    lowest[next] = found;
                    stack[++depth] = next;
                }
            } else if (depth == 0) {
                return;
            } else {
                int parent = stack[--depth];
                lowest[parent] = Math.min(lowest[parent], lowest[cell]);
                if (lowest[cell] >= order[parent]) {
                    branches[parent]++;
                }
            }
        }
    }
}
