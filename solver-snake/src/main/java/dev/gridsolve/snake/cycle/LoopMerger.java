package dev.gridsolve.snake.cycle;

import dev.gridsolve.graph.UnionFind;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.snake.model.Arena;

/** Tells apart the loops of a complete cover, and joins those that run side by side. */
final class LoopMerger {
    private final Arena board;
    private final Blocks blocks;
    private final CycleCover cover;
    private UnionFind loops = new UnionFind(0);

    LoopMerger(Blocks blocks, CycleCover cover) {
        board = blocks.board();
        this.blocks = blocks;
        this.cover = cover;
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
        return loops.find(cell) != loops.find(other);
    }

    private int label() {
        loops = new UnionFind(board.limit());
        int count = 0;
        for (int cell = 0; cell < board.limit(); cell++) {
            count += closesLoop(cell, Direction.RIGHT) + closesLoop(cell, Direction.DOWN);
        }
        return count;
    }

    /** Takes account of a link, if it is there. Returns 1 for the last link of a loop, and otherwise 0. */
    private int closesLoop(int cell, Direction direction) {
        return cover.isLinked(cell, direction) && !loops.union(cell, board.step(cell, direction)) ? 1 : 0;
    }

    private int joinAtSquares(boolean junctionsOnly) {
        int joined = 0;
        for (int square = 0; square < board.limit(); square++) {
            boolean sideBySide = canFlip(square, Direction.RIGHT, Direction.DOWN)
                    || canFlip(square, Direction.DOWN, Direction.RIGHT);
            int opposite = sideBySide ? board.step(board.step(square, Direction.DOWN), Direction.RIGHT) : square;
            if (areApart(square, opposite) && (!junctionsOnly || blocks.isJunction(square))) {
                cover.flipSquare(square);
                loops.union(square, opposite);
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
}
