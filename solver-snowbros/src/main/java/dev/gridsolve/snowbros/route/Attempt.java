package dev.gridsolve.snowbros.route;

import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.search.Stop;
import dev.gridsolve.snowbros.model.Subgoal;
import java.util.List;
import java.util.Optional;

/**
 * How an exact method fared on the level, or on a relaxation of it.
 *
 * @param sketch the best route that it found, which may need repair if the level was relaxed
 * @param cost what that costs there; {@link Incumbent#INFINITE} if it found none
 * @param stop what ended it, if it did not finish
 */
public record Attempt(List<Subgoal> sketch, long cost, long lowerBound, Optional<Stop> stop) {
    public static Attempt finished(List<Subgoal> sketch, long cost) {
        return new Attempt(sketch, cost, cost, Optional.empty());
    }
}
