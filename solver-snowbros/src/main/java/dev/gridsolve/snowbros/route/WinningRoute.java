package dev.gridsolve.snowbros.route;

import dev.gridsolve.snowbros.model.Subgoal;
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
}
