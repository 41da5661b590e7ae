package dev.gridsolve.snake.cycle;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.snake.model.Arena;
import dev.gridsolve.snake.model.SnakeState;

/**
 * Follows a cycle, and skips ahead where that passes neither the food nor the tail. The body so stays in the cycle's
 * order, and the next stop is always free or the tail's.
 */
public final class CyclePilot implements SafePolicy {
    private final Arena board;
    private final Cycle cycle;
    private final int[] rank;

    public CyclePilot(Cycle cycle) {
        this.cycle = cycle;
        board = cycle.board();
        rank = new int[board.limit()];
        int stop = cycle.stopOf(board.cells().findFirst().orElseThrow());
        for (int visited = 0; visited < cycle.length(); visited++) {
            rank[stop] = visited;
            stop = cycle.next(stop);
        }
    }

    @Override
    public Cycle cycle() {
        return cycle;
    }

    @Override
    public boolean allows(int from, int to) {
        return cycle.next(from) == to;
    }

    @Override
    public Direction move(SnakeState state) {
        int head = state.head();
        int toTail = lead(head, state.tail());
        int toFood = lead(head, state.food());
        int stop = cycle.next(cycle.stopOf(head));
        // Past half full, the holes that a shortcut leaves cost more moves than it saves.
        if (2 * state.length() < cycle.length()) {
            int farthest = Math.min(toFood, toTail - 2);
            for (Direction direction : Direction.ALL) {
                int cell = board.step(head, direction);
                boolean isStop = cycle.next(cell) != Cycle.NONE;
                boolean missesFood = cell != state.food() && cell == cycle.stopOf(state.food());
                if (isStop && !missesFood && lead(head, cell) <= farthest && lead(head, cell) > lead(head, stop)) {
                    stop = cell;
                }
            }
        }
        // The tail stays put when the snake eats, so only the last food can be taken from the tail's own stop.
        boolean eats =
                stop == cycle.stopOf(state.food()) && (lead(head, stop) < toTail || state.length() == cycle.length());
        return board.direction(head, eats ? state.food() : cycle.bypass(stop, state.food()));
    }

    /** How many stops ahead a cell lies: a whole lap, if it is the same stop. */
    private int lead(int from, int to) {
        int lead = rank[cycle.stopOf(to)] - rank[cycle.stopOf(from)];
        return lead > 0 ? lead : lead + cycle.length();
    }
}
