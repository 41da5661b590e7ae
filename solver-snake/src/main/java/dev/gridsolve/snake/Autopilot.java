package dev.gridsolve.snake;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snake.model.Policy;
import dev.gridsolve.snake.model.SnakeState;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The default agent, for a game that keeps its own snake and places its own food. Keep one for a whole game, on one
 * thread: it remembers its plan, and the proof that goes with it.
 *
 * <pre>{@code
 * Autopilot pilot = new Autopilot(Board.open(30, 30), Effort.FAST);
 * Direction move = pilot.advise(body, food).move();
 * }</pre>
 */
public final class Autopilot {
    /**
     * What to do next.
     *
     * @param move one that the snake survives, if there is any
     * @param safe whether it is proven that following the advice from here on fills the board, wherever the foods fall.
     *     False proves nothing
     */
    public record Advice(Direction move, boolean safe) {}

    private final Board board;
    private final Supplier<Policy> policies;
    private @Nullable Turn last;

    public Autopilot(Board board, Effort effort) {
        this.board = board;
        policies = StandardAgent.AUTO.policies(board.arena, effort, Budget.unlimited());
    }

    /**
     * The next move. The position may be any: if it is not what the last advice led to, the pilot plans afresh.
     *
     * @param body head first
     * @throws LevelException if no snake can lie so, or the food is not on a free cell
     */
    public Advice advise(List<Cell> body, Cell food) {
        int[] cells = board.locate(body, Optional.of(food));
        int foodCell = board.arena.cell(food);
        if (last != null && last.shows(cells, foodCell)) {
            return last.advice();
        }
        boolean followed = last != null && last.leadsTo(cells, foodCell);
        SnakeState state = last != null && followed ? last.state() : new SnakeState(board.arena, cells);
        Policy policy = last != null && followed ? last.policy() : policies.get();
        state.placeFoodAt(foodCell);
        last = new Turn(state, policy, new Advice(policy.move(state), policy.isSafe()));
        return last.advice();
    }

    private record Turn(SnakeState state, Policy policy, Advice advice) {
        boolean shows(int[] body, int food) {
            return state.head() == body[0]
                    && (state.food() == food || state.food() == SnakeState.NO_FOOD)
                    && Arrays.equals(state.body(), body);
        }

        /** Plays the advice, and tells whether that gives this position. */
        boolean leadsTo(int[] body, int food) {
            if (!state.allows(advice.move())) {
                return false;
            }
            state.advance(advice.move());
            return shows(body, food);
        }
    }
}
