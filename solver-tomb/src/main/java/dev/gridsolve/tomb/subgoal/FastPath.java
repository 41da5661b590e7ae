package dev.gridsolve.tomb.subgoal;

import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.order.OrderMethod;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Outcome;
import dev.gridsolve.search.Stop;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.network.CorridorTracer;
import dev.gridsolve.tomb.network.Network;
import dev.gridsolve.tomb.network.SubgoalProblem;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Solves a {@linkplain Maze#isPlain plain} maze, as if it had no guards, by the order of its subgoals. Call {@link
 * #tryExact}, {@link #findRoutes} and {@link #prove} in turn. Each adds what it finds to the incumbent, and does
 * nothing once that is closed; closed with no solution, it says that there is no win. A maze may be too large for any
 * stage.
 *
 * <p>Shares of the budget are counted in states, so the answer is the same on every machine. For one thread.
 */
public final class FastPath {
    private static final long FIRST_TRY_STATES = 50_000;
    private static final long WEIGHTED_STATES = 20_000;
    private static final long TOUR_BOUND_STATES = 3_000;
    /** The weights of weighted A*, each tried in turn. */
    private static final double[] WEIGHTS = {3, 1.75, 1.25, 1.125};

    private final Maze maze;
    private final Incumbent<String> best;
    private @Nullable SubgoalProblem problem;
    private @Nullable SubgoalSpace space;
    private Stop stop = Stop.GAVE_UP;

    public FastPath(Maze maze, Incumbent<String> best) {
        this.maze = maze;
        this.best = best;
    }

    /** Reduces the maze to its subgoals and gives A* a short try, which settles most mazes. */
    public void tryExact(Budget budget) {
        Optional<Network> network = best.isClosed() ? Optional.empty() : CorridorTracer.trace(maze, budget);
        if (network.isEmpty()) {
            return;
        }
        problem = SubgoalProblem.of(network.get()).orElse(null);
        if (problem == null) {
            best.close();
            return;
        }
        space = SubgoalSpace.of(problem, budget).orElse(null);
        prove(budget.share(FIRST_TRY_STATES));
    }

    /**
     * Gets a greedy route, better ones by weighted A*, and a route and a bound from the best tour of the subgoals. May
     * throw {@link Budget.Spent}.
     */
    public void findRoutes(Budget budget) {
        SubgoalProblem subgoals = problem;
        if (subgoals == null || best.isClosed()) {
            return;
        }
        best.raiseBound(subgoals.entryBound());
        new GreedyWalk(subgoals, budget).finish(best);
        for (int i = 0; i < WEIGHTS.length && space != null && goesOn(budget); i++) {
            take(space.search(WEIGHTS[i], budget.share(WEIGHTED_STATES)));
        }
        if (goesOn(budget)) {
            SubgoalTour.of(subgoals, false, budget).ifPresent(tour -> solveTour(tour, subgoals, budget));
        }
    }

    /** Whether {@link #prove} can take the maze, which {@link #tryExact} finds out. */
    public boolean canProve() {
        return space != null;
    }

    /** Runs A* until it has a proof, or the budget is spent. */
    public void prove(Budget budget) {
        if (space == null || best.isClosed()) {
            return;
        }
        Outcome<String> outcome = space.search(1, budget);
        take(outcome);
        if (outcome instanceof Outcome.Stopped<String> stopped) {
            best.raiseBound(stopped.lowerBound());
        } else {
            best.close();
        }
    }

    /** Why the last search stopped short, if one did. */
    public Stop stop() {
        return stop;
    }

    /** A proof of the best order is worth the wait only if a good order is not stopped by the doors. */
    private void solveTour(SubgoalTour tour, SubgoalProblem subgoals, Budget budget) {
        boolean walkable = tour.solve(OrderMethod.LOCAL_SEARCH, budget, best);
        if (!walkable && goesOn(budget)) {
            SubgoalTour.of(subgoals, true, budget)
                    .ifPresent(rest -> rest.solve(OrderMethod.LOCAL_SEARCH, budget, best));
        }
        if (goesOn(budget)) {
            tour.solve(OrderMethod.AUTO, walkable ? budget : budget.share(TOUR_BOUND_STATES), best);
        }
    }

    /** Takes the outcome of a search that misses no win. */
    private void take(Outcome<String> outcome) {
        if (outcome instanceof Outcome.Found<String> found) {
            best.offer(found.path(), found.cost());
        } else if (outcome instanceof Outcome.Stopped<String> stopped) {
            stop = stopped.reason();
        } else {
            best.close();
        }
    }

    private boolean goesOn(Budget budget) {
        return !best.isClosed() && !budget.exhausted();
    }
}
