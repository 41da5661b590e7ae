package dev.gridsolve.snowbros.solve;

import dev.gridsolve.search.Stop;
import dev.gridsolve.snowbros.model.Errand;
import java.util.List;
import java.util.Optional;

/**
 * How an exact method fared on a kinder version of the level.
 *
 * @param sketch the best route that it found there, which may need mending to win here; empty if it found none
 * @param stop what ended it, if it did not finish
 */
record Attempt(List<Errand> sketch, Optional<Stop> stop) {
    static Attempt finished(List<Errand> sketch) {
        return new Attempt(sketch, Optional.empty());
    }
}
