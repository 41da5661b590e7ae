package dev.gridsolve.snowbros.solve;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.order.OrderMethod;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Search;
import dev.gridsolve.search.Stop;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.Script;
import dev.gridsolve.snowbros.model.Watchdog;
import dev.gridsolve.snowbros.reach.OutOfReach;
import dev.gridsolve.snowbros.reach.Winnability;
import dev.gridsolve.snowbros.reach.Winnability.Phase;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.spi.Answer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Solves a level: a first route, then ever more work on better routes and on higher bounds, until they meet. */
public final class Planner {
    /** What {@code astar} spends on its patterns. */
    private static final long FIXED_PATTERN_WORK = 1 << 26;

    private final Model model;
    private final Watchdog watchdog;
    private final Best best;

    private Planner(Model model) {
        this.model = model;
        this.watchdog = model.watchdog;
        this.best = new Best(model);
    }

    public static Answer solve(Stage stage, Algorithm algorithm, Budget budget) {
        try {
            return new Planner(new Model(stage, new Watchdog(budget))).solve(algorithm);
        } catch (Watchdog.Expired e) {
            return new Answer.Unknown(e.reason());
        } catch (OutOfMemoryError e) {
            return new Answer.Unknown(Stop.MEMORY);
        }
    }

    private Answer solve(Algorithm algorithm) {
        Stop stop;
        try {
            stop = run(algorithm);
        } catch (Watchdog.Expired e) {
            stop = e.reason();
        } catch (OutOfMemoryError e) {
            stop = Stop.MEMORY;
        }
        return best.settled() && best.cost() == Best.NO_WIN
                ? new Answer.Unsolvable(OutOfReach.cause(model))
                : best.answer(stop);
    }

    /** Returns why it ended, in case that was before the level was settled. */
    private Stop run(Algorithm algorithm) {
        if (algorithm == Algorithm.BFS && (model.players > 1 || model.totalThreat() > 0)) {
            throw new LevelException(
                    "bfs needs every move to cost the same, so one player and no threat; use dijkstra");
        }
        if (algorithm == Algorithm.BFS || algorithm == Algorithm.DIJKSTRA) {
            return moveByMove(algorithm == Algorithm.BFS ? Search.BREADTH_FIRST : Search.DIJKSTRA);
        }
        if (model.pieces.isEmpty()) {
            return algorithm == Algorithm.ASTAR && model.players == 1 ? moveByMove(Search.A_STAR) : walkToExits();
        }
        findFirstRoute();
        if (best.settled()) {
            return Stop.GAVE_UP;
        }
        return improve(algorithm, new Stops(model));
    }

    private Stop improve(Algorithm algorithm, Stops stops) {
        if (algorithm != Algorithm.ASTAR && Tour.isExact(model)) {
            OrderMethod method = algorithm == Algorithm.AUTO ? OrderMethod.AUTO : OrderMethod.HELD_KARP;
            Attempt attempt = new Tour(stops, Duties.of(stops)).solve(method, budget());
            best.offer(attempt.sketch(), attempt.cost());
            best.raiseBound(attempt.lowerBound());
            // If there is no memory for so large an order, there may still be a better route.
            if (algorithm != Algorithm.AUTO || attempt.cost() != Best.NO_WIN) {
                return attempt.stop().orElse(Stop.GAVE_UP);
            }
        }
        return switch (algorithm) {
            case AUTO -> new Rounds(stops, best).run();
            case ASTAR -> search(Search.A_STAR, new Patterns(stops).grownTo(FIXED_PATTERN_WORK));
            default -> search(Search.DIJKSTRA, new Estimator(model.players, List.of()));
        };
    }

    private Stop walkToExits() {
        Script script = new Script(model);
        if (script.walkToExits()) {
            best.offer(script);
        }
        best.raiseBound(best.cost());
        return Stop.GAVE_UP;
    }

    private void findFirstRoute() {
        Duration before = budget().remaining();
        Optional<Script> greedy = FirstRoute.greedy(model);
        if (greedy.isPresent()) {
            best.offer(greedy.get());
        } else {
            Optional<List<Phase>> plan =
                    new Winnability(model, model.targets()).plan(model.startPoses(), model.allPieces());
            if (plan.isEmpty()) {
                best.raiseBound(Best.NO_WIN);
                return;
            }
            before = budget().remaining();
            best.offer(FirstRoute.following(model, plan.get()));
        }
        // Writing out the moves of a better route will take about as long again.
        Duration left = budget().remaining();
        Duration usable = left.minus(before.minus(left));
        watchdog.watch(budget().share(Long.MAX_VALUE, usable.isNegative() ? Duration.ZERO : usable));
        best.raiseBound(QuickBound.of(model));
        best.raiseBound(QuickBound.ofExits(model));
    }

    private Stop search(Search search, Estimator estimator) {
        Optional<Stop> stop =
                new RouteSpace(model, estimator, best).solve(search, budget()).stop();
        return stop.isPresent() || best.settled() ? stop.orElse(Stop.GAVE_UP) : moveByMove(search);
    }

    private Stop moveByMove(Search search) {
        return new MoveSpace(model).solve(search, budget(), best);
    }

    private Budget budget() {
        return watchdog.budget();
    }
}
