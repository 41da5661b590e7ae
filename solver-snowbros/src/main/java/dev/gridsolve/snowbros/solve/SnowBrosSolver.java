package dev.gridsolve.snowbros.solve;

import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.order.OrderMethod;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Search;
import dev.gridsolve.search.Stop;
import dev.gridsolve.snowbros.astar.AdditiveHeuristic;
import dev.gridsolve.snowbros.astar.MoveSpace;
import dev.gridsolve.snowbros.astar.PatternSelection;
import dev.gridsolve.snowbros.astar.SubgoalSpace;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.Script;
import dev.gridsolve.snowbros.reach.OutOfReach;
import dev.gridsolve.snowbros.reach.Winnability;
import dev.gridsolve.snowbros.reach.Winnability.Phase;
import dev.gridsolve.snowbros.route.Attempt;
import dev.gridsolve.snowbros.route.Waypoints;
import dev.gridsolve.snowbros.route.WinningRoute;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.snowbros.stage.StagePiece;
import dev.gridsolve.snowbros.tour.LandmarkTour;
import dev.gridsolve.spi.Answer;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Solves a level: a first route, then ever more work on better routes and on higher bounds, until they meet. */
public final class SnowBrosSolver {
    /** What {@code astar} spends on its patterns. */
    private static final long FIXED_PATTERN_WORK = 1 << 26;

    private final Model model;

    private final Incumbent<WinningRoute> best = new Incumbent<>();

    private SnowBrosSolver(Model model) {
        this.model = model;
    }

    public static Answer solve(Stage stage, Algorithm algorithm, Budget budget) {
        try {
            return new SnowBrosSolver(new Model(stage, budget)).solve(algorithm);
        } catch (Budget.Spent e) {
            return new Answer.Unknown(e.reason());
        } catch (OutOfMemoryError e) {
            return new Answer.Unknown(Stop.MEMORY);
        }
    }

    /** What each step of a good route removes, on the level with all its gates open. Empty if none is found. */
    public static List<List<StagePiece>> outline(Stage stage, Budget budget) {
        SnowBrosSolver solver = new SnowBrosSolver(new Model(stage, budget));
        solver.runWithinLimits(Algorithm.AUTO);
        return solver.best.solution().stream()
                .flatMap(win -> win.route().stream())
                .map(step -> Arrays.stream(step.action().removes)
                        .mapToObj(solver.model.pieces::get)
                        .toList())
                .toList();
    }

    private Answer solve(Algorithm algorithm) {
        Stop stop = runWithinLimits(algorithm);
        if (best.solution().isPresent()) {
            return answer(best.solution().get());
        }
        return best.isClosed() ? new Answer.Unsolvable(OutOfReach.cause(model)) : new Answer.Unknown(stop);
    }

    private Answer answer(WinningRoute win) {
        if (win.moves().isPresent()) {
            return Answer.bounded(best.cost(), win.moves().get(), best.bound());
        }
        model.liftLimits();
        Script script = Script.of(model, win.route());
        return Answer.bounded(script.cost(), script.text(), best.bound());
    }

    private Stop runWithinLimits(Algorithm algorithm) {
        try {
            return run(algorithm);
        } catch (Budget.Spent e) {
            return e.reason();
        } catch (OutOfMemoryError e) {
            return Stop.MEMORY;
        }
    }

    /** Returns why it ended, in case that was before the level was settled. */
    private Stop run(Algorithm algorithm) {
        if (algorithm.moveByMove().isPresent()) {
            return moveByMove(algorithm.moveByMove().get());
        }
        if (model.pieces.isEmpty()) {
            return algorithm == Algorithm.ASTAR && model.players == 1 ? moveByMove(Search.A_STAR) : walkToExits();
        }
        findFirstRoute();
        if (best.isClosed()) {
            return Stop.GAVE_UP;
        }
        return improve(algorithm, new Waypoints(model));
    }

    private Stop improve(Algorithm algorithm, Waypoints waypoints) {
        if (algorithm != Algorithm.ASTAR && LandmarkTour.isExact(model)) {
            OrderMethod method = algorithm == Algorithm.AUTO ? OrderMethod.AUTO : OrderMethod.HELD_KARP;
            Attempt attempt = new LandmarkTour(waypoints).solve(method, model.budget());
            best.offer(new WinningRoute(attempt.sketch()), attempt.cost());
            best.raiseBound(attempt.lowerBound());
            // If there is no memory for so large an order, there may still be a better route.
            if (algorithm != Algorithm.AUTO || attempt.cost() != Incumbent.INFINITE) {
                return attempt.stop().orElse(Stop.GAVE_UP);
            }
        }
        return switch (algorithm) {
            case AUTO -> new Portfolio(waypoints, best).run();
            case ASTAR -> search(Search.A_STAR, new PatternSelection(waypoints).grownTo(FIXED_PATTERN_WORK));
            default -> search(Search.DIJKSTRA, new AdditiveHeuristic(model.players, List.of()));
        };
    }

    private Stop walkToExits() {
        Script script = new Script(model);
        if (script.walkToExits()) {
            offer(script);
        }
        best.close();
        return Stop.GAVE_UP;
    }

    private void findFirstRoute() {
        Duration before = model.budget().remaining();
        Optional<Script> greedy = NearestFirst.greedy(model);
        if (greedy.isPresent()) {
            offer(greedy.get());
        } else {
            Optional<List<Phase>> plan =
                    new Winnability(model, model.targets()).plan(model.startPoses(), model.allPieces());
            if (plan.isEmpty()) {
                best.close();
                return;
            }
            before = model.budget().remaining();
            offer(NearestFirst.following(model, plan.get()));
        }
        // Writing out the moves of a better route will take about as long again.
        Duration left = model.budget().remaining();
        Duration usable = left.minus(before.minus(left));
        model.limitTo(model.budget().share(Long.MAX_VALUE, usable.isNegative() ? Duration.ZERO : usable));
        best.raiseBound(ManhattanBound.of(model));
        best.raiseBound(ManhattanBound.ofExits(model));
    }

    private Stop search(Search search, AdditiveHeuristic heuristic) {
        Optional<Stop> stop = new SubgoalSpace(model, heuristic, best)
                .solve(search, model.budget())
                .stop();
        return stop.isPresent() || best.isClosed() ? stop.orElse(Stop.GAVE_UP) : moveByMove(search);
    }

    private Stop moveByMove(Search search) {
        return new MoveSpace(model).solve(search, model.budget(), best);
    }

    private void offer(Script script) {
        best.offer(new WinningRoute(script.route(), Optional.of(script.text())), script.cost());
    }
}
