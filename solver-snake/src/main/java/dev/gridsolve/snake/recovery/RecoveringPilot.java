package dev.gridsolve.snake.recovery;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Search;
import dev.gridsolve.snake.cycle.Cycle;
import dev.gridsolve.snake.cycle.SafePolicy;
import dev.gridsolve.snake.greedy.GreedyPilot;
import dev.gridsolve.snake.model.Policy;
import dev.gridsolve.snake.model.SnakeState;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Function;

/**
 * Takes over a snake in any position, and hands it to a {@link SafePolicy} as soon as it can. It looks for a {@link
 * Rollout} that ends along the usual cycle's links, or else with the body on some other cycle. Without one it plays
 * greedily, and looks again after each meal or lap.
 */
public final class RecoveringPilot implements Policy {
    private static final int ROLLOUTS = 8;
    /** With a route to the food after it, a rollout must be over before the snake starves. */
    private static final int LAPS_PER_ROLLOUT = 6;

    private static final int CYCLES_PER_LAP = 4;

    private final Function<Cycle, SafePolicy> policies;
    private final SafePolicy usual;
    private final Budget budget;
    private final SplitMix random = new SplitMix(0);
    private final Queue<Direction> plan = new ArrayDeque<>();
    /** Steers when the plan is over. */
    private Policy successor;

    private boolean safe;
    private int lengthAtLastLook;
    private int movesToNextLook;

    public RecoveringPilot(Cycle cycle, Function<Cycle, SafePolicy> policies, Budget budget) {
        this.policies = policies;
        this.budget = budget;
        usual = policies.apply(cycle);
        successor = usual;
    }

    @Override
    public Direction move(SnakeState state) {
        if (!safe && plan.isEmpty() && (state.length() != lengthAtLastLook || --movesToNextLook == 0)) {
            lengthAtLastLook = state.length();
            movesToNextLook = state.board().area();
            look(state);
        }
        return plan.isEmpty() ? successor.move(state) : plan.remove();
    }

    @Override
    public boolean isSafe() {
        return safe;
    }

    @Override
    public String note() {
        return safe ? successor.note() : "no way was found from the body to safe ground, so the snake played greedily";
    }

    private void look(SnakeState state) {
        int lap = state.board().area();
        Rollout longest = new Rollout(state, usual, random);
        for (int attempt = 0; attempt < ROLLOUTS; attempt++) {
            Rollout rollout = roll(state, attempt % 2 == 1);
            if (rollout.isSafe()) {
                commit(rollout, rollout.moves(), usual);
                return;
            }
            longest = rollout.moves() > longest.moves() ? rollout : longest;
            if (findsOtherCycle(state, rollout, attempt == 0 ? 0 : 1)) {
                return;
            }
        }
        // A rollout that ends in a trap is no help. One that lasts leads out of any trap that the snake is in now.
        int lasting = longest.moves() == LAPS_PER_ROLLOUT * lap ? state.length() : 0;
        commit(longest, lasting, new GreedyPilot(state.board(), Search.A_STAR, budget));
    }

    private Rollout roll(SnakeState state, boolean roamsByTurns) {
        int lap = state.board().area();
        Rollout rollout = new Rollout(state, usual, random);
        for (int moves = 0; moves < LAPS_PER_ROLLOUT * lap && moves == rollout.moves() && !rollout.isSafe(); moves++) {
            budget.check();
            rollout.step(roamsByTurns && moves / lap % 2 == 0);
        }
        return rollout;
    }

    /** Tries the bodies at even intervals along a rollout. */
    private boolean findsOtherCycle(SnakeState state, Rollout rollout, int firstInterval) {
        int interval = Math.max(1, state.board().area() / CYCLES_PER_LAP);
        for (int moves = firstInterval * interval; state.length() > 2 && moves <= rollout.moves(); moves += interval) {
            Optional<Cycle> cycle = Cycle.through(state.board(), rollout.bodyAfter(moves), budget);
            if (cycle.isPresent()) {
                commit(rollout, moves, policies.apply(cycle.get()));
                return true;
            }
        }
        return false;
    }

    private void commit(Rollout rollout, int moves, Policy then) {
        for (int move = 0; move < moves; move++) {
            plan.add(rollout.move(move));
        }
        successor = then;
        safe = then.isSafe();
    }
}
