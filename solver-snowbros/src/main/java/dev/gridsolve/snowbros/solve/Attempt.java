package dev.gridsolve.snowbros.solve;

import dev.gridsolve.search.Stop;
import dev.gridsolve.snowbros.model.Errand;
import java.util.List;
import java.util.Optional;

/**
 * How an exact method fared on the level, or on a kinder version of it.
 *
 * @param sketch the best route that it found, which may need mending if the level was made kinder
 * @param cost what that costs there; {@link Best#NO_WIN} if it found none
 * @param stop what ended it, if it did not finish
 */
record Attempt(List<Errand> sketch, long cost, long lowerBound, Optional<Stop> stop) {
    static Attempt finished(List<Errand> sketch, long cost) {
        return new Attempt(sketch, cost, cost, Optional.empty());
    }
}
