package dev.gridsolve.snake.cycle;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.snake.model.Arena;
import dev.gridsolve.snake.model.Policy;
import dev.gridsolve.snake.model.SnakeState;
import java.util.Arrays;

/**
 * Ends a game on a cycle that leaves a cell out. Each food that falls on that spare cell costs up to a lap, and of the
 * last few foods several do. But when the head <em>hops</em> through the spare, the twin becomes the spare, and may
 * have a twin of its own just ahead. Along a zigzag the spare so travels with the head, and no food is ever far.
 *
 * <p>It cannot lose: the body stays on the cycle, and a hop can always be made again, backwards, a lap later.
 */
public final class OddEndgame implements Policy {
    /** A hop within this many moves of the last one keeps the spare in reach. */
    private static final int NEAR = 6;

    private static final int HOPS_FORESEEN = 5;

    private final Arena board;
    private final int[] next;
    private int spare;

    /** The body must lie along the cycle. One that leaves no cell out is simply followed. */
    public OddEndgame(Cycle cycle) {
        board = cycle.board();
        next = new int[board.limit()];
        Arrays.setAll(next, cycle::next);
        spare = cycle.spare();
    }

    /**
     * The last foods take a quarter of the square of their number in moves, which a zigzag along one side should last.
     */
    public static boolean isDue(Cycle cycle, SnakeState state) {
        int free = state.freeCount();
        return cycle.spare() != Cycle.NONE
                && state.length() > 2
                && free <= Math.sqrt(7 * cycle.board().size().width());
    }

    @Override
    public Direction move(SnakeState state) {
        int head = state.head();
        if (state.freeCount() == 1 && board.distance(head, state.food()) == 1) {
            return board.direction(head, state.food());
        }
        if (spare != Cycle.NONE && canHop(head, spare) && shouldHop(head, state.food())) {
            int twin = next[head];
            next[head] = spare;
            next[spare] = next[twin];
            spare = twin;
        }
        return board.direction(head, next[head]);
    }

    /** Keeps the spare in reach for as long as it can, but passes the food by only if the very next hop takes it. */
    private boolean shouldHop(int head, int food) {
        int twin = next[head];
        if (food == twin) {
            return canHop(next[twin], twin);
        }
        return 1 + hops(next[twin], twin, HOPS_FORESEEN - 1) >= hops(twin, spare, HOPS_FORESEEN);
    }

    /** The most hops, up to a limit, that can follow one another closely from a place on the cycle. */
    private int hops(int start, int hole, int limit) {
        int most = 0;
        int from = start;
        for (int moves = 0; moves < NEAR && most < limit; moves++, from = next[from]) {
            if (canHop(from, hole)) {
                most = Math.max(most, 1 + hops(next[next[from]], next[from], limit - 1));
            }
        }
        return most;
    }

    private boolean canHop(int from, int hole) {
        return board.distance(from, hole) == 1 && board.distance(hole, next[next[from]]) == 1;
    }
}
