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
 * food near and to keep the spare in reach.
 *
 * <p>It cannot lose: the body stays on the cycle, the spare always has a twin, and no change puts the meal off past a
 * deadline.
 */
public final class OddEndgame implements Policy {
    /** With more cells than this free, keeping to a cycle costs more than it saves. */
    private static final int MAX_FREE = 24;

    private static final int TRIALS_PER_MOVE = 40;
    private static final int LAPS_PER_MEAL = 2;
    private static final int MAX_HOPS_FORESEEN = 16;

    /** The moves until a food falls on the spare, for the square of the number of free cells. */
    private static final float MOVES_TO_MISHAP = 0.15f;

    /** The share of the risk of such mishaps that is over once one has happened. */
    private static final float RELIEF = 0.6f;

    private final Arena board;
    private final Circuit circuit;
    private final SplitMix random = new SplitMix(0);
    private int food;
    private int free;
    private int deadline;

    /** The body must lie along the cycle, which must have a spare. */
    public OddEndgame(Cycle cycle, int head) {
        board = cycle.board();
        circuit = new Circuit(cycle, head);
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
        if (free == 1 && board.distance(state.head(), food) == 1) {
            return board.direction(state.head(), food);
        }
        if (free > 2 && (isNewFood || touchesSpare())) {
            improve();
        }
        if (circuit.nextTwin(0) == 1) {
            float staying = food == circuit.spare() ? Float.POSITIVE_INFINITY : cost(1);
            circuit.hop(1);
            if (cost(1) > staying) {
                circuit.hop(1);
            }
        }
        return board.direction(state.head(), circuit.advance());
    }

    /** Whether the free part of the cycle does. */
    private boolean touchesSpare() {
        return Direction.ALL.stream()
                .map(direction -> board.step(circuit.spare(), direction))
                .anyMatch(beside -> board.isOpen(beside) && circuit.time(beside) <= free);
    }

    private void improve() {
        float cost = cost(0);
        for (int trial = 0; trial < TRIALS_PER_MOVE; trial++) {
            int lastTime = 2 + random.nextInt(free - 2);
            int[] saved = circuit.save(lastTime);
            float other = circuit.reroute(lastTime, random) ? cost(0) : Float.POSITIVE_INFINITY;
            if (other <= cost) {
                cost = other;
            } else {
                circuit.restore(saved);
            }
        }
    }

    /** The moves to the food and the later waits for the spare, if the first hop comes after a time. */
    private float cost(int after) {
        int twin = circuit.nextTwin(after);
        int meal = food == circuit.spare() ? twin : circuit.time(food);
        if (twin == Circuit.NEVER || meal > deadline) {
            return Float.POSITIVE_INFINITY;
        }
        return meal
                + (food == circuit.spare()
                        ? waitsAfterHop(twin, meal, MAX_HOPS_FORESEEN)
                        : waits(after, meal, MAX_HOPS_FORESEEN));
    }

    /** About how long the foods after the meal will wait on the spare, from a time on, with the best choice of hops. */
    private float waits(int after, int meal, int hopsLeft) {
        int twin = circuit.nextTwin(after);
        float later = circuit.length() / RELIEF;
        if (twin - after < circuit.length() && after < meal + circuit.length() && hopsLeft > 0) {
            boolean isMeal = twin == meal;
            later = Math.min(waits(twin, meal, hopsLeft / 2), isMeal ? later : waitsAfterHop(twin, meal, hopsLeft - 1));
        }
        int gap = Math.max(0, twin - Math.max(after, meal));
        float risk = gap / (gap + MOVES_TO_MISHAP * free * free);
        return risk * gap + (1 - RELIEF * risk) * later;
    }

    private float waitsAfterHop(int time, int meal, int hopsLeft) {
        circuit.hop(time);
        float waits = waits(time, meal, hopsLeft);
        circuit.hop(time);
        return waits;
    }
}
