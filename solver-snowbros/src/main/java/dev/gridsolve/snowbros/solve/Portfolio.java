package dev.gridsolve.snowbros.solve;

import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Outcome;
import dev.gridsolve.search.Search;
import dev.gridsolve.search.Stop;
import dev.gridsolve.snowbros.anneal.RuinAndRecreate;
import dev.gridsolve.snowbros.astar.AdditiveHeuristic;
import dev.gridsolve.snowbros.astar.MoveSpace;
import dev.gridsolve.snowbros.astar.PatternSelection;
import dev.gridsolve.snowbros.astar.SubgoalSpace;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.Subgoal;
import dev.gridsolve.snowbros.model.Waypoints;
import dev.gridsolve.snowbros.model.WinningRoute;
import dev.gridsolve.snowbros.tour.LandmarkBranching;
import java.util.List;

/**
 * Closes the gap between the best route and the lower bound where no one method is sure to: each gets a turn, in rounds
 * of growing effort (Gomes and Selman 2001). Effort is in steps of about a nanosecond, but it is counted and never
 * timed, so that answers repeat.
 */
final class Portfolio {
    /** Half a millisecond, in which a small level is done. */
    private static final long FIRST_EFFORT = 1 << 19;

    /** Two minutes. What that does not prove is left as it is. */
    private static final long LAST_EFFORT = 1L << 37;

    /** Searches start afresh in each round, so the earlier rounds together waste a third of the last. */
    private static final int GROWTH = 4;

    /** A search whose estimate at the start is below this share of the best cost is unlikely to end. */
    private static final double PROMISING = 0.85;

    /** With no more pieces than this, it may end however poor the estimate. */
    private static final int FEW_PIECES = 24;

    /** What is unlikely to help gets one part in so many of its effort. */
    private static final int LONG_SHOT = 16;

    private final Model model;
    private final Incumbent<WinningRoute> best;
    private final RuinAndRecreate annealer;
    private final PatternSelection patterns;
    private final LandmarkBranching tours;

    private long polishingLeft;

    /** Whether the search over subgoals has ended, which settles all but several players among snowballs. */
    private boolean subgoalsAreDone;

    private boolean outOfMemory;

    /** The bound that the patterns gave at the start, when they were last grown. */
    private long patternBound = Long.MAX_VALUE;

    Portfolio(Waypoints waypoints, Incumbent<WinningRoute> best) {
        this.model = waypoints.model;
        this.best = best;
        annealer = new RuinAndRecreate(waypoints, best);
        patterns = new PatternSelection(waypoints);
        tours = new LandmarkBranching(waypoints, best);
    }

    void run() {
        for (long effort = FIRST_EFFORT; effort <= LAST_EFFORT && !best.isClosed(); effort *= GROWTH) {
            annealer.rework(effort);
            // A small level is over in the first round, before a tour could be set up.
            if (!best.isClosed() && effort > FIRST_EFFORT) {
                polishingLeft = effort;
                tours.advance(effort, this::polish);
            }
            if (!best.isClosed() && !outOfMemory && !subgoalsAreDone) {
                searchSubgoals(effort);
            }
            if (!best.isClosed() && !outOfMemory && subgoalsAreDone) {
                Outcome<String> outcome =
                        new MoveSpace(model).search(Search.A_STAR, share(effort, MoveSpace.EFFORT_PER_STATE));
                WinningRoute.offer(outcome, best);
                outOfMemory = ranOutOfMemory(outcome);
            }
        }
    }

    private void searchSubgoals(long effort) {
        boolean promising = model.pieces.size() <= FEW_PIECES || patternBound >= PROMISING * best.cost();
        boolean givesTheBound = patternBound >= PROMISING * best.bound();
        AdditiveHeuristic heuristic = patterns.grownTo(promising || givesTheBound ? 2 * effort : effort / LONG_SHOT);
        SubgoalSpace space = new SubgoalSpace(model, heuristic, best);
        patternBound = space.estimate(space.start());
        Outcome<List<Subgoal>> outcome =
                space.solve(Search.A_STAR, share(promising ? effort : effort / LONG_SHOT, space.effortPerState()));
        subgoalsAreDone = !(outcome instanceof Outcome.Stopped);
        outOfMemory = ranOutOfMemory(outcome);
        if (outcome instanceof Outcome.Found<List<Subgoal>> found) {
            polishingLeft = effort;
            polish(found.path());
        }
    }

    private static boolean ranOutOfMemory(Outcome<?> outcome) {
        return outcome instanceof Outcome.Stopped<?> stopped && stopped.reason() == Stop.MEMORY;
    }

    /** Each sketch gets half of what is left: the first is the most promising, and there may be hundreds. */
    private void polish(List<Subgoal> sketch) {
        if (!best.isClosed() && !sketch.isEmpty()) {
            polishingLeft /= 2;
            annealer.polish(sketch, polishingLeft);
        }
    }

    private Budget share(long effort, long effortPerState) {
        model.budget().check();
        return model.budget().share(effort / effortPerState + 1);
    }
}
