package dev.gridsolve.snowbros.model;

import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.search.Outcome;
import java.util.List;
import java.util.Optional;

/**
 * A way to win.
 *
 * @param route empty if it was found move by move
 * @param moves empty until they are needed, since writing them takes a flood for each subgoal
 */
public record WinningRoute(List<Subgoal> route, Optional<String> moves) {
    public WinningRoute(List<Subgoal> route) {
        this(route, Optional.empty());
    }

    /** Tells the best so far what an exact search over moves has found and proven. */
    public static void offer(Outcome<String> outcome, Incumbent<WinningRoute> best) {
        if (outcome instanceof Outcome.Found<String> found) {
            best.offer(new WinningRoute(List.of(), Optional.of(found.path())), found.cost());
        }
        best.raiseBound(outcome instanceof Outcome.Stopped<String> stopped ? stopped.lowerBound() : best.cost());
    }
}
