package dev.gridsolve.snake.streets;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snake.cycle.Cycle;
import dev.gridsolve.snake.cycle.OddEndgame;
import dev.gridsolve.snake.cycle.SafePolicy;
import dev.gridsolve.snake.model.SnakeState;
import org.jspecify.annotations.Nullable;

/**
 * Plans a route to each food and follows it. It cannot lose: either the body lies along the {@link Streets}, or the
 * route that took it off them came with an {@link Escape}. On an odd board an {@link OddEndgame} takes the last foods.
 */
public final class StreetPilot implements SafePolicy {
    /** The endgame tries reroutings on many moves, where the streets try routes once for each food. */
    private static final int TRIALS_PER_REROUTING = 4;

    private final Cycle cycle;
    private final Streets streets;
    private final RouteAnnealer annealer;
    private final Pace pace;
    private final Budget budget;
    private SafeRoute route = new SafeRoute(new int[0], false, Escape.NEEDLESS);
    private int movesMade;
    private @Nullable OddEndgame endgame;

    public StreetPilot(Cycle cycle, Pace pace, Budget budget) {
        this.cycle = cycle;
        this.pace = pace;
        this.budget = budget;
        streets = new Streets(cycle);
        Perceptron network = pace.isThorough() && Correction.suits(streets) ? Perceptron.learned() : null;
        annealer = new RouteAnnealer(streets, ValueWeights.learned(cycle.length()), network, budget);
    }

    @Override
    public Cycle cycle() {
        return cycle;
    }

    @Override
    public boolean allows(int from, int to) {
        return streets.leads(from, to);
    }

    @Override
    public Direction move(SnakeState state) {
        if (endgame == null && movesMade == route.stops().length && OddEndgame.isDue(cycle, state)) {
            endgame = cycle.through(state.body(), budget)
                    .map(other -> new OddEndgame(other, state, pace.trials() / TRIALS_PER_REROUTING))
                    .orElse(null);
        }
        if (endgame != null) {
            return endgame.move(state);
        }
        if (movesMade == route.stops().length) {
            route = plan(state);
            movesMade = 0;
        }
        return cycle.board().direction(state.head(), route.cell(movesMade++, cycle, state.food()));
    }

    @Override
    public String note() {
        return pace.wasHurried() ? "the effort was lowered to finish within the time limit" : "";
    }

    /** The stops of the body, from tail to head. */
    static int[] body(Cycle cycle, SnakeState state) {
        int[] body = new int[state.length()];
        for (int index = 0; index < body.length; index++) {
            body[index] = cycle.stopOf(state.segment(body.length - 1 - index));
        }
        return body;
    }

    private SafeRoute plan(SnakeState state) {
        int food = cycle.stopOf(state.food());
        Escape escape = route.escape();
        SafeRoute found = annealer.search(body(cycle, state), food, !escape.isNeeded(), pace.trials());
        pace.record(annealer.workPerTrial(), cycle.board().area() - state.length() - 1);
        return found != null ? found : escape.given(cycle.isTwin(food) ? Cycle.NONE : food);
    }
}
