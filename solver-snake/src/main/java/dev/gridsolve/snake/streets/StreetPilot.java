package dev.gridsolve.snake.streets;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snake.Effort;
import dev.gridsolve.snake.Position;
import dev.gridsolve.snake.SnakeAgent.Pilot;
import dev.gridsolve.snake.cycle.Cycle;

/**
 * Plans a route to each food and follows it. It cannot lose: either the body lies along the {@link Streets}, or the
 * route that took it off them came with an {@link Escape}.
 */
public final class StreetPilot implements Pilot {
    private final Cycle cycle;
    private final Annealer annealer;
    private final Pace pace;
    private Route route = new Route(new int[0], false, Escape.NEEDLESS);
    private int movesMade;

    public StreetPilot(Cycle cycle, Effort effort, Budget budget) {
        this(cycle, Weights.learned(cycle.length()), Pace.of(effort, cycle.length(), budget), budget);
    }

    StreetPilot(Cycle cycle, Weights weights, Pace pace, Budget budget) {
        this.cycle = cycle;
        this.pace = pace;
        annealer = new Annealer(new Streets(cycle), weights, budget);
    }

    @Override
    public Direction move(Position position) {
        if (movesMade == route.stops().length) {
            route = plan(position);
            movesMade = 0;
        }
        int stop = route.stops()[movesMade++];
        boolean eats = route.eats() && movesMade == route.stops().length;
        return cycle.board().direction(position.head(), eats ? position.food() : cycle.bypass(stop, position.food()));
    }

    @Override
    public String note() {
        return pace.wasHurried() ? "the effort was lowered to finish within the time limit" : "";
    }

    /** The stops of the body, from tail to head. */
    static int[] body(Cycle cycle, Position position) {
        int[] body = new int[position.length()];
        for (int index = 0; index < body.length; index++) {
            body[index] = cycle.stopOf(position.segment(body.length - 1 - index));
        }
        return body;
    }

    private Route plan(Position position) {
        int food = cycle.stopOf(position.food());
        Escape escape = route.escape();
        Route found = annealer.search(body(cycle, position), food, !escape.isNeeded(), pace.trials());
        pace.record(annealer.workPerTrial(), cycle.board().area() - position.length() - 1);
        return found != null ? found : escape.given(cycle.isTwin(food) ? Cycle.NONE : food);
    }
}
