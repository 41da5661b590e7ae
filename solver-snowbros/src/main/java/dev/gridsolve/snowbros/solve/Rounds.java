package dev.gridsolve.snowbros.solve;

import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Search;
import dev.gridsolve.search.Stop;
import dev.gridsolve.snowbros.model.Errand;
import dev.gridsolve.snowbros.model.Model;
import java.util.List;

/**
 * Closes the gap between the best route and the lower bound where no one method is sure to: each gets a turn, in rounds
 * of growing effort. Effort is in steps of about a nanosecond, but it is counted and never timed, so that answers repeat.
 */
final class Rounds {
    private static final long FIRST_EFFORT = 1 << 19;
    private static final long LAST_EFFORT = 1L << 37;
    private static final int GROWTH = 4;

    /** A search whose estimate at the start is below this share of the best cost is unlikely to end. */
    private static final double PROMISING = 0.85;
    /** With no more pieces than this, it may end however poor the estimate. */
    private static final int FEW_PIECES = 24;
    /** What is unlikely to help gets one part in so many of its effort. */
    private static final int LONG_SHOT = 16;

    private static final long EFFORT_PER_STATE = 400;
    private static final long EFFORT_PER_EDGE = 16;
    private static final long EFFORT_PER_TOUR_NODE = 50;
    private static final long EFFORT_PER_MOVE_STATE = 4000;

    private final Model model;
    private final Best best;
    private final Annealer annealer;
    private final Patterns patterns;
    private final TourCases tours;
    private long polishingLeft;
    private boolean routesAreDone;
    private boolean outOfMemory;
    /** The bound that the patterns gave at the start, when they were last grown. */
    private long patternBound = Long.MAX_VALUE;

    Rounds(Stops stops, Best best) {
        this.model = stops.model;
        this.best = best;
        annealer = new Annealer(stops, best);
        patterns = new Patterns(stops);
        tours = new TourCases(stops, best);
    }

    /** Returns why it ended, in case that was before the level was settled. */
    Stop run() {
        for (long effort = FIRST_EFFORT; effort <= LAST_EFFORT && !best.settled(); effort *= GROWTH) {
            annealer.rework(effort);
            // A small level is over in the first round, before a tour could be set up.
            if (!best.settled() && effort > FIRST_EFFORT) {
                searchTours(effort);
            }
            if (!best.settled() && !outOfMemory && !routesAreDone) {
                searchRoutes(effort);
            }
            if (!best.settled() && !outOfMemory && routesAreDone) {
                searchMoves(effort);
            }
        }
        return outOfMemory ? Stop.MEMORY : Stop.GAVE_UP;
    }

    private void searchTours(long effort) {
        // Each sketch gets half of what is left: the first is the most promising, and there may be hundreds.
        polishingLeft = effort;
        tours.advance(effort / (EFFORT_PER_STATE + EFFORT_PER_TOUR_NODE * tours.size()), this::polish);
    }

    private void searchRoutes(long effort) {
        boolean promising = model.pieces.size() <= FEW_PIECES || patternBound >= PROMISING * best.cost();
        boolean givesTheBound = patternBound >= PROMISING * best.lowerBound();
        Estimator estimator = patterns.grownTo(promising || givesTheBound ? 2 * effort : effort / LONG_SHOT);
        RouteSpace routes = new RouteSpace(model, estimator, best);
        patternBound = routes.estimate(routes.start());
        long edgesPerState = (long) model.actions.size() * model.players / 2;
        long effortPerState = EFFORT_PER_STATE + edgesPerState * (EFFORT_PER_EDGE + estimator.work());
        Attempt attempt =
                routes.solve(Search.A_STAR, share((promising ? effort : effort / LONG_SHOT) / effortPerState));
        routesAreDone = attempt.stop().isEmpty();
        outOfMemory = attempt.stop().orElse(Stop.GAVE_UP) == Stop.MEMORY;
        polishingLeft = effort;
        polish(attempt.sketch());
    }

    private void searchMoves(long effort) {
        outOfMemory =
                new MoveSpace(model).solve(Search.A_STAR, share(effort / EFFORT_PER_MOVE_STATE), best) == Stop.MEMORY;
    }

    private void polish(List<Errand> sketch) {
        if (!best.settled() && !sketch.isEmpty()) {
            polishingLeft /= 2;
            annealer.polish(sketch, polishingLeft);
        }
    }

    private Budget share(long states) {
        model.watchdog.check();
        return model.watchdog.budget().share(states + 1);
    }
}
