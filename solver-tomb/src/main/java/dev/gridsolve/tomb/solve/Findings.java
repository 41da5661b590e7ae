package dev.gridsolve.tomb.solve;

import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Outcome;
import dev.gridsolve.search.Stop;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.tomb.subgoal.Route;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What several methods have found out about one maze: the best win, and the best bound. */
final class Findings {
    private @Nullable Route best;
    private long lowerBound;
    private boolean unsolvable;
    private Stop stop = Stop.GAVE_UP;

    /** Takes the outcome of an exact search. */
    void exact(Outcome<String> outcome) {
        if (outcome instanceof Outcome.Found<String> found) {
            atLeast(found.cost());
        } else if (outcome instanceof Outcome.Stopped<String> stopped) {
            atLeast(stopped.lowerBound());
        }
        hasty(outcome);
    }

    /** Takes the outcome of a search that misses no win, but may miss the cheapest. */
    void hasty(Outcome<String> outcome) {
        if (outcome instanceof Outcome.Found<String> found) {
            offer(new Route(found.cost(), found.path()));
        } else if (outcome instanceof Outcome.Stopped<String> stopped) {
            stop = stopped.reason();
        } else {
            unsolvable();
        }
    }

    void offer(Route route) {
        if (best == null || route.cost() < best.cost()) {
            best = route;
        }
    }

    void atLeast(long cost) {
        lowerBound = Math.max(lowerBound, cost);
    }

    void unsolvable() {
        unsolvable = true;
    }

    void stopped(Stop reason) {
        stop = reason;
    }

    boolean hasWin() {
        return best != null;
    }

    /** Whether there is a proof. */
    boolean isSettled() {
        return unsolvable || (best != null && best.cost() == lowerBound);
    }

    /** Whether there is reason and room to try another method. */
    boolean goesOn(Budget budget) {
        if (!isSettled() && budget.exhausted()) {
            stop = budget.stop();
        }
        return !isSettled() && !budget.exhausted();
    }

    Answer answer(Supplier<String> cause) {
        if (best != null) {
            return Answer.bounded(best.cost(), best.moves(), lowerBound);
        }
        return unsolvable ? new Answer.Unsolvable(cause.get()) : new Answer.Unknown(stop);
    }
}
