package dev.gridsolve.snake.recovery;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.Flood;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.snake.cycle.Cycle;
import dev.gridsolve.snake.cycle.SafePolicy;
import dev.gridsolve.snake.model.Arena;
import dev.gridsolve.snake.model.SnakeState;
import java.util.Arrays;

/**
 * A random walk of the snake that keeps its tail in reach, and keeps to the links that a safe policy allows where it
 * can. It eats nothing but the very last food, so no chance enters: the game will go just as it does.
 */
final class Rollout {
    private static final int NEVER = -1 << 29;

    /** The {@linkplain #slack slack} of a move after which the snake can circle for ever. */
    private static final int ENDLESS = 1 << 26;

    /** The merit of a move after which it can do so by links that the policy allows. */
    private static final int IDEAL = 3 * ENDLESS;

    private final SafePolicy policy;
    private final Cycle cycle;
    private final Arena board;
    private final SplitMix random;
    private final Flood flood;
    private final int length;
    private final int food;
    /** The body from tail to head, and then the walk. */
    private final IntList cells = new IntList();
    /** For each cell, its last index in {@link #cells}. */
    private final int[] visits;

    /** The index of the last cell that was entered by a link that the policy does not allow. */
    private int lastStray;

    Rollout(SnakeState state, SafePolicy policy, SplitMix random) {
        this.policy = policy;
        this.random = random;
        cycle = policy.cycle();
        board = cycle.board();
        flood = new Flood(board.limit());
        length = state.length();
        food = state.food();
        visits = new int[board.limit()];
        Arrays.fill(visits, NEVER);
        for (int behindHead = length - 1; behindHead >= 0; behindHead--) {
            enter(state.segment(behindHead));
        }
    }

    /**
     * Makes a move, if there is one.
     *
     * @param roams whether to ignore what the policy allows, which shakes a tangle loose
     */
    void step(boolean roams) {
        int head = cells.last();
        int choice = Cycle.NONE;
        int best = Integer.MIN_VALUE;
        int firstWay = random.nextInt(Direction.ALL.size());
        for (int way = 0; way < Direction.ALL.size() && best < IDEAL; way++) {
            int next = board.step(head, Direction.ALL.get((firstWay + way) % Direction.ALL.size()));
            if (isPassable(next) && visits[next] <= vacated()) {
                int merit = merit(next, !roams && allows(head, next));
                choice = merit > best ? next : choice;
                best = Math.max(best, merit);
            }
        }
        if (choice != Cycle.NONE) {
            enter(choice);
        }
    }

    /** Whether the board is full, or the policy can take over. */
    boolean isSafe() {
        boolean sharesStop = length > 1 && cycle.stopOf(cells.last()) == cycle.stopOf(cells.get(tail()));
        return cells.last() == food || (lastStray <= tail() && !sharesStop && hasWayOn());
    }

    /** Only a snake of two can lie along allowed links and yet have none to take, since it may not turn back. */
    private boolean hasWayOn() {
        int head = cells.last();
        return length != 2
                || Direction.ALL.stream()
                        .map(direction -> board.step(head, direction))
                        .anyMatch(next -> allows(head, next) && cycle.stopOf(next) != cycle.stopOf(cells.get(tail())));
    }

    /** The cells of the snake after some of the moves, head first. */
    int[] bodyAfter(int moves) {
        int[] body = new int[length];
        Arrays.setAll(body, behindHead -> cells.get(length + moves - 1 - behindHead));
        return body;
    }

    int moves() {
        return cells.size() - length;
    }

    Direction move(int number) {
        return board.direction(cells.get(length + number - 1), cells.get(length + number));
    }

    private int merit(int next, boolean allowed) {
        return allowed && slack(next, true) == ENDLESS ? IDEAL : 2 * slack(next, false) + (allowed ? 1 : 0);
    }

    /**
     * By how many cells the room beyond a move outlasts the wait for the tail to open a way out of it. A cell of the
     * body that is vacated by the time the head can be there lets the snake follow itself.
     */
    private int slack(int first, boolean byAllowedLinks) {
        if (visits[first] >= tail() || first == food) {
            return ENDLESS;
        }
        int wait = length;
        flood.startAt().reach(first, 1);
        for (int cell = flood.next(); cell != Digraph.NONE; cell = flood.next()) {
            for (Direction direction : Direction.ALL) {
                int next = board.step(cell, direction);
                if (!isPassable(next) || (byAllowedLinks && !allows(cell, next))) {
                    continue;
                }
                if (visits[next] < tail()) {
                    flood.reach(next, flood.entry(cell) + 1);
                } else {
                    int opens = visits[next] - vacated();
                    if (opens <= flood.entry(cell)) {
                        return ENDLESS;
                    }
                    wait = Math.min(wait, opens);
                }
            }
        }
        return flood.size() - wait;
    }

    private boolean isPassable(int cell) {
        return board.isOpen(cell) && (cell != food || length == board.area() - 1);
    }

    private boolean allows(int from, int to) {
        return board.isOpen(to) && policy.allows(cycle.stopOf(from), cycle.stopOf(to));
    }

    private int tail() {
        return cells.size() - length;
    }

    /** The last index whose cell the next move may enter. A snake of two may not turn back into its tail. */
    private int vacated() {
        return length > 2 ? tail() : tail() - 1;
    }

    private void enter(int cell) {
        if (!cells.isEmpty() && !allows(cells.last(), cell)) {
            lastStray = cells.size();
        }
        visits[cell] = cells.size();
        cells.add(cell);
    }
}
