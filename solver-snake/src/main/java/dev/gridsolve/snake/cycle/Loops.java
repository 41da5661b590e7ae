package dev.gridsolve.snake.cycle;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.snake.Board;
import java.util.Arrays;

/** Tells apart the loops of a complete cover, and joins those that run side by side. */
final class Loops {
    private final Board board;
    private final Blocks blocks;
    private final Cover cover;
    /** A union-find forest over cells, with one tree for each loop. */
    private final int[] parent;

    Loops(Blocks blocks, Cover cover) {
        board = blocks.board();
        this.blocks = blocks;
        this.cover = cover;
        parent = new int[board.limit()];
    }

    /** Joins what can be joined, at junctions first, and returns the number of loops left. */
    int join() {
        int count = label();
        count -= joinAtSquares(true);
        while (count > 1) {
            int joined = joinAtSquares(false);
            if (joined == 0) {
                break;
            }
            count -= joined;
        }
        return count;
    }

    /** Whether two cells were on different loops after the last {@link #join()}. */
    boolean areApart(int cell, int other) {
        return root(cell) != root(other);
    }

    private int label() {
        Arrays.fill(parent, Cycle.NONE);
        int count = 0;
        for (int first = 0; first < parent.length; first++) {
            if (cover.includes(first) && parent[first] == Cycle.NONE) {
                count++;
                int previous = Cycle.NONE;
                int cell = first;
                while (parent[cell] == Cycle.NONE) {
                    parent[cell] = first;
                    int next = cover.after(previous, cell);
                    previous = cell;
                    cell = next;
                }
            }
        }
        return count;
    }

    private int joinAtSquares(boolean junctionsOnly) {
        int joined = 0;
        for (int square = 0; square < parent.length; square++) {
            boolean sideBySide = canFlip(square, Direction.RIGHT, Direction.DOWN)
                    || canFlip(square, Direction.DOWN, Direction.RIGHT);
            int opposite = board.step(square, Direction.DOWN) + 1;
            if (sideBySide && areApart(square, opposite) && (!junctionsOnly || blocks.isJunction(square))) {
                cover.flipSquare(square);
                parent[root(opposite)] = root(square);
                joined++;
            }
        }
        return joined;
    }

    /** Whether the square has both of its sides that run one way, and may have the other two. */
    private boolean canFlip(int square, Direction along, Direction across) {
        return cover.isLinked(square, along)
                && cover.isLinked(board.step(square, across), along)
                && cover.allows(square, across)
                && cover.allows(board.step(square, along), across);
    }

    private int root(int cell) {
        int root = cell;
        while (parent[root] != root) {
            parent[root] = parent[parent[root]];
            root = parent[root];
        }
        return root;
    }
}
