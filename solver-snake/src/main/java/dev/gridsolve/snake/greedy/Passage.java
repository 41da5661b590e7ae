package dev.gridsolve.snake.greedy;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.search.ReversibleSpace;
import dev.gridsolve.snake.model.Arena;
import java.util.function.IntPredicate;

/** The ways between two cells, which need not be passable themselves. A state is a cell. */
record Passage(Arena board, int from, int to, IntPredicate passable) implements ReversibleSpace {
    @Override
    public long start() {
        return from;
    }

    @Override
    public boolean isGoal(long cell) {
        return cell == to;
    }

    @Override
    public void expand(long cell, Edges edges) {
        for (Direction direction : Direction.ALL) {
            int next = board.step((int) cell, direction);
            if (next == to || passable.test(next)) {
                edges.add(next, 1);
            }
        }
    }

    @Override
    public long estimate(long cell) {
        return board.distance((int) cell, to);
    }

    @Override
    public PackedSpace reversed() {
        return new Passage(board, to, from, passable);
    }
}
