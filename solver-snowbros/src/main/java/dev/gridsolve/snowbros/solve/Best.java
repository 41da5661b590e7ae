package dev.gridsolve.snowbros.solve;

import dev.gridsolve.search.Stop;
import dev.gridsolve.snowbros.model.Errand;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.Script;
import dev.gridsolve.spi.Answer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cheapest win so far, and the highest lower bound. */
final class Best {
    static final long NO_WIN = Long.MAX_VALUE;

    private final Model model;
    private long cost = NO_WIN;
    private long lowerBound;
    private List<Errand> route = List.of();
    /** Null while the best is a route whose moves have not been written. */
    private @Nullable String moves;

    Best(Model model) {
        this.model = model;
    }

    long cost() {
        return cost;
    }

    long lowerBound() {
        return lowerBound;
    }

    List<Errand> route() {
        return route;
    }

    /** Whether there is nothing left to find: a win is proven best, or there is proven to be none. */
    boolean settled() {
        return lowerBound >= cost;
    }

    void raiseBound(long bound) {
        lowerBound = Math.max(lowerBound, bound);
    }

    /** A route that wins at this cost or less. */
    void offer(List<Errand> candidate, long candidateCost) {
        if (candidateCost < cost) {
            cost = candidateCost;
            route = candidate;
            moves = null;
        }
    }

    void offer(Script script) {
        if (script.cost() < cost) {
            route = script.route();
            offer(script.text(), script.cost());
        }
    }

    void offer(String candidate, long candidateCost) {
        if (candidateCost < cost) {
            cost = candidateCost;
            moves = candidate;
        }
    }

    /** @param stop the reason to give if there is no win */
    Answer answer(Stop stop) {
        if (cost == NO_WIN) {
            return new Answer.Unknown(stop);
        }
        if (moves != null) {
            return Answer.bounded(cost, moves, lowerBound);
        }
        model.watchdog.disarm();
        Script script = Script.of(model, route);
        return Answer.bounded(script.cost(), script.text(), lowerBound);
    }
}
