package dev.gridsolve.snake.cycle;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.snake.model.Arena;
import dev.gridsolve.snake.model.Policy;
import dev.gridsolve.snake.model.SnakeState;

/**
 * Ends a game on a cycle that leaves a cell out. Each food that falls on that spare cell costs up to a lap, and of the
 * last few foods several do. But when the head <em>hops</em> through the spare, the twin becomes the spare, and may have
 * a twin of its own that the cycle passes much sooner. So the free part of the cycle is rerouted at random, to bring the
 * food near and to keep the spare in reach, as the {@link SpareGates} judge it.
 *
 * <p>It cannot lose: the body stays on the cycle, the spare always has a twin, and no change puts the meal off past a
 * deadline.
 */
public final class OddEndgame implements Policy {
    /** With more cells than this free, keeping to a cycle costs more than it saves. */
    private static final int MAX_FREE = 24;

    /** So few cells can be laid in few ways, so more trials only take longer. */
    private static final int MAX_TRIALS = 300;

    private static final int MIN_TRIALS = 8;
    private static final double LARGE_LAP = 450;

    private static final int LAPS_PER_MEAL = 2;

    private final Arena board;
    private final Circuit circuit;
    private final int trials;
    private final SplitMix random = new SplitMix(0);
    private SpareGates gates;
    private int food;
    private int free;
    private int deadline;

    /**
     * The body must lie along the cycle, which must have a spare.
     *
     * @param trials how many reroutings to try, at most, on a move where one could help
     */
    public OddEndgame(Cycle cycle, SnakeState state, int trials) {
        // On a small board little is at stake, and many trials would take longer than the rest of the game.
        double size = Math.min(1, cycle.length() / LARGE_LAP);
        this.trials = Math.min(trials, MIN_TRIALS + (int) (size * size * (MAX_TRIALS - MIN_TRIALS)));
        board = cycle.board();
        circuit = new Circuit(cycle, state.head());
        gates = new SpareGates(board, circuit, state.freeCount());
    }

    public static boolean isDue(Cycle cycle, SnakeState state) {
        return cycle.spare() != Cycle.NONE && state.freeCount() <= Math.min(MAX_FREE, state.length() / 2);
    }

    @Override
    public Direction move(SnakeState state) {
        boolean isNewFood = state.freeCount() != free;
        food = state.food();
        free = state.freeCount();
        deadline = isNewFood ? LAPS_PER_MEAL * circuit.length() : deadline - 1;
        if (free == 1) {
            boolean wins = board.distance(state.head(), food) == 1;
            return board.direction(state.head(), wins ? food : circuit.advance());
        }
        if (free > 2 && (isNewFood || gates.opensBy(free))) {
            improve();
        }
        if (circuit.isTwin(1)) {
            float staying = food == circuit.spare() ? Float.POSITIVE_INFINITY : cost(gates, 1);
            circuit.hop(1);
            SpareGates hopped = new SpareGates(board, circuit, free);
            if (cost(hopped, 1) > staying) {
                circuit.hop(1);
            } else {
                gates = hopped;
            }
        }
        return board.direction(state.head(), circuit.advance());
    }

    private void improve() {
        float cost = cost(gates, 0);
        for (int trial = 0; trial < trials; trial++) {
            int lastTime = 2 + random.nextInt(free - 2);
            int[] saved = circuit.save(lastTime);
            if (circuit.reroute(saved, random)) {
                SpareGates changed = gates.opensBy(lastTime + 1) ? new SpareGates(board, circuit, free) : gates;
                float other = cost(changed, 0);
                if (other <= cost) {
                    cost = other;
                    gates = changed;
                } else {
                    circuit.restore(saved);
                }
            }
        }
    }

    /** The moves that the rest of the game takes, if the first hop comes after a time. */
    private float cost(SpareGates ways, int after) {
        int twin = circuit.nextTwin(after);
        int meal = food == circuit.spare() ? twin : circuit.time(food);
        return twin == Circuit.NEVER || meal > deadline ? Float.POSITIVE_INFINITY : ways.moves(food, free, after);
    }
}
