package dev.gridsolve.snowbros.solve;

import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.order.OrderMethod;
import dev.gridsolve.order.OrderResult;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Outcome;
import dev.gridsolve.search.Search;
import dev.gridsolve.search.Stop;
import dev.gridsolve.snowbros.astar.AdditiveHeuristic;
import dev.gridsolve.snowbros.astar.MoveSpace;
import dev.gridsolve.snowbros.astar.PatternSelection;
import dev.gridsolve.snowbros.astar.SubgoalSpace;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.Script;
import dev.gridsolve.snowbros.model.Waypoints;
import dev.gridsolve.snowbros.model.WinningRoute;
import dev.gridsolve.snowbros.reach.OutOfReach;
import dev.gridsolve.snowbros.reach.Winnability;
import dev.gridsolve.snowbros.reach.Winnability.Phase;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.snowbros.stage.StagePiece;
import dev.gridsolve.snowbros.tour.ActionLandmarks;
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

    /** Does all the work. Throws {@link Budget.Spent} unless it has a route, or a proof that there is none. */
    private SnowBrosSolver(Model model, Algorithm algorithm) {
        this.model = model;
        findFirstRoute();
        try {
            if (!best.isClosed()) {
                improve(algorithm);
            }
        } catch (Budget.Spent | OutOfMemoryError stopped) {
            // The best route and bound so far stand.
        }
    }

    public static Answer solve(Stage stage, Algorithm algorithm, Budget budget) {
        try {
            Model model = new Model(stage, budget);
            boolean isPath = model.pieces.isEmpty() && model.players == 1;
            Optional<Search> search =
                    isPath && algorithm == Algorithm.ASTAR ? Optional.of(Search.A_STAR) : algorithm.moveByMove();
            return search.isPresent()
                    ? Answer.of(new MoveSpace(model).search(search.get(), budget), () -> cause(model))
                    : new SnowBrosSolver(model, algorithm).answer();
        } catch (Budget.Spent e) {
            return new Answer.Unknown(e.reason());
        } catch (OutOfMemoryError e) {
            return new Answer.Unknown(Stop.MEMORY);
        }
    }

    /** What each step of a good route removes, on the level with all its gates open. Empty if there is none. */
    public static List<List<StagePiece>> outline(Stage stage, Budget budget) {
        Model model = new Model(stage, budget);
        return new SnowBrosSolver(model, Algorithm.AUTO)
                .best.solution().stream()
                        .flatMap(win -> win.route().stream())
                        .map(step -> Arrays.stream(step.action().removes)
                                .mapToObj(model.pieces::get)
                                .toList())
                        .toList();
    }

    private static String cause(Model model) {
        return OutOfReach.causeIfTime(() -> OutOfReach.cause(model, OutOfReach.in(model)));
    }

    private Answer answer() {
        if (best.solution().isEmpty()) {
            return new Answer.Unsolvable(cause(model));
        }
        WinningRoute win = best.solution().get();
        if (win.moves().isPresent()) {
            return Answer.bounded(best.cost(), win.moves().get(), best.bound());
        }
        model.flood.liftLimits();
        Script script = Script.of(model, win.route());
        return Answer.bounded(script.cost(), script.text(), best.bound());
    }

    private void findFirstRoute() {
        Duration before = model.budget().remaining();
        Optional<Script> first = NearestFirst.greedy(model);
        if (first.isEmpty() && !model.pieces.isEmpty()) {
            Optional<List<Phase>> plan = new Winnability(model, model.targets()).plan(model.start());
            before = model.budget().remaining();
            first = plan.map(phases -> NearestFirst.following(model, phases));
        }
        first.ifPresent(
                script -> best.offer(new WinningRoute(script.route(), Optional.of(script.text())), script.cost()));
        if (first.isEmpty() || model.pieces.isEmpty()) {
            best.close();
            return;
        }
        // Writing out the moves of a better route will take about as long again.
        Duration left = model.budget().remaining();
        Duration usable = left.minus(before.minus(left));
        model.flood.limitTo(model.budget().share(Long.MAX_VALUE, usable.isNegative() ? Duration.ZERO : usable));
    }

    private void improve(Algorithm algorithm) {
        best.raiseBound(ManhattanBound.of(model));
        best.raiseBound(ManhattanBound.ofExits(model));
        if (best.isClosed()) {
            return;
        }
        Waypoints waypoints = new Waypoints(model);
        if (algorithm != Algorithm.ASTAR && LandmarkTour.isExact(model)) {
            LandmarkTour tour = new LandmarkTour(waypoints, ActionLandmarks.of(waypoints));
            OrderResult result =
                    tour.solve(algorithm == Algorithm.AUTO ? OrderMethod.AUTO : OrderMethod.HELD_KARP, model.budget());
            if (result instanceof OrderResult.Found found) {
                best.offer(new WinningRoute(tour.route(found)), found.cost());
            }
            best.raiseBound(tour.bound(result));
            // If there is no memory for so large an order, there may still be a better route.
            if (algorithm != Algorithm.AUTO || result instanceof OrderResult.Found) {
                return;
            }
        }
        switch (algorithm) {
            case AUTO -> new Portfolio(waypoints, best).run();
            case ASTAR -> search(Search.A_STAR, new PatternSelection(waypoints).grownTo(FIXED_PATTERN_WORK));
            default -> search(Search.DIJKSTRA, new AdditiveHeuristic(model.players, List.of()));
        }
    }

    private void search(Search search, AdditiveHeuristic heuristic) {
        Outcome<?> outcome = new SubgoalSpace(model, heuristic, best).solve(search, model.budget());
        if (!(outcome instanceof Outcome.Stopped) && !best.isClosed()) {
            WinningRoute.offer(new MoveSpace(model).search(search, model.budget()), best);
        }
    }
}
