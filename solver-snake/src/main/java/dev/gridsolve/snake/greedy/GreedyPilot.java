package dev.gridsolve.snake.greedy;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Outcome;
import dev.gridsolve.search.PackedPath;
import dev.gridsolve.search.Search;
import dev.gridsolve.snake.Board;
import dev.gridsolve.snake.Position;
import dev.gridsolve.snake.SnakeAgent.Pilot;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Optional;
import java.util.Queue;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Takes the shortest path to the food if the head can still reach the tail after it, else the move with most room. */
public final class GreedyPilot implements Pilot {
    private final Board board;
    private final Search search;
    private final Budget budget;
    private final Queue<Direction> plan = new ArrayDeque<>();
    private final int[] floodQueue;
    /** Breaks ties, so that a snake which waits does not go round the same loop until it starves. */
    private final SplitMix random = new SplitMix(0);

    public GreedyPilot(Board board, Search search, Budget budget) {
        this.board = board;
        this.search = search;
        this.budget = budget;
        floodQueue = new int[board.area()];
    }

    @Override
    public Direction move(Position position) {
        if (plan.isEmpty()) {
            path(position.head(), position.food(), position::isFree)
                    .filter(cells -> isSafe(position, cells))
                    .ifPresent(cells -> follow(position.head(), cells));
        }
        return plan.isEmpty() ? roomiest(position) : plan.remove();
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

    private boolean isSafe(Position position, int[] path) {
        Body after = Body.after(position, path);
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

    private Direction roomiest(Position position) {
        Direction best = Direction.UP;
        double bestRoom = -1;
        for (Direction direction : Direction.ALL) {
            if (position.allows(direction)) {
                Body after = Body.after(position, new int[] {board.step(position.head(), direction)});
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
    private int room(Body body) {
        BitSet seen = new BitSet(board.limit());
        int count = 0;
        floodQueue[count++] = body.head();
        for (int next = 0; next < count; next++) {
            for (Direction direction : Direction.ALL) {
                int cell = board.step(floodQueue[next], direction);
                if (cell == body.tail() && (next > 0 || body.length() > 2)) {
                    return board.area();
                }
                if (board.isOpen(cell) && !body.covers(cell) && !seen.get(cell)) {
                    seen.set(cell);
                    floodQueue[count++] = cell;
                }
            }
        }
        return count;
    }
}
