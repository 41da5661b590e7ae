package dev.gridsolve.snake.greedy;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.Flood;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Outcome;
import dev.gridsolve.search.PackedPath;
import dev.gridsolve.search.Search;
import dev.gridsolve.snake.model.Arena;
import dev.gridsolve.snake.model.Policy;
import dev.gridsolve.snake.model.SnakeState;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Takes the shortest path to the food if the head can still reach the tail after it, else the move with most room. */
public final class GreedyPilot implements Policy {
    private final Arena board;
    private final Search search;
    private final Budget budget;
    private final Queue<Direction> plan = new ArrayDeque<>();
    private final Flood flood;
    /** Breaks ties, so that a snake which waits does not go round the same loop until it starves. */
    private final SplitMix random = new SplitMix(0);

    public GreedyPilot(Arena board, Search search, Budget budget) {
        this.board = board;
        this.search = search;
        this.budget = budget;
        flood = new Flood(board.limit());
    }

    @Override
    public Direction move(SnakeState state) {
        if (plan.isEmpty()) {
            path(state.head(), state.food(), state::isFree)
                    .filter(cells -> isSafe(state, cells))
                    .ifPresent(cells -> follow(state.head(), cells));
        }
        return plan.isEmpty() ? roomiest(state) : plan.remove();
    }

    private void follow(int head, int[] cells) {
        for (int i = 0; i < cells.length; i++) {
            plan.add(board.direction(i == 0 ? head : cells[i - 1], cells[i]));
        }
    }

    /** The cells after {@code from}, up to and including {@code to}. */
    private Optional<int[]> path(int from, int to, IntPredicate passable) {
        if (search.run(new Passage(board, from, to, passable), budget) instanceof Outcome.Found<PackedPath> found) {
            PackedPath path = found.path();
            return Optional.of(IntStream.rangeClosed(1, path.length())
                    .map(moves -> (int) path.state(moves))
                    .toArray());
        }
        return Optional.empty();
    }

    private boolean isSafe(SnakeState state, int[] path) {
        VirtualSnake after = VirtualSnake.after(state, path);
        if (after.length() == board.area()) {
            return true;
        }
        if (after.length() == 2) {
            // The neck is the tail, which the head may not turn back into.
            return board.degree(after.head()) > 1;
        }
        return path(after.head(), after.tail(), cell -> board.isOpen(cell) && !after.covers(cell))
                .isPresent();
    }

    private Direction roomiest(SnakeState state) {
        Direction best = Direction.UP;
        double bestRoom = -1;
        for (Direction direction : Direction.ALL) {
            if (state.allows(direction)) {
                VirtualSnake after = VirtualSnake.after(state, new int[] {board.step(state.head(), direction)});
                double room = room(after) + random.nextDouble();
                if (room > bestRoom) {
                    best = direction;
                    bestRoom = room;
                }
            }
        }
        return best;
    }

    /** The cells that a flood from the head reaches. One that reaches the tail will have every cell in time. */
    private int room(VirtualSnake body) {
        flood.startAt(body.head());
        for (int cell = flood.next(); cell != Digraph.NONE; cell = flood.next()) {
            for (Direction direction : Direction.ALL) {
                int next = board.step(cell, direction);
                if (next == body.tail() && (cell != body.head() || body.length() > 2)) {
                    return board.area();
                }
                if (board.isOpen(next) && !body.covers(next)) {
                    flood.reach(next, cell);
                }
            }
        }
        return flood.size();
    }
}
