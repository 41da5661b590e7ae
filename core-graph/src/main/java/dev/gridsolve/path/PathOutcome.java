package dev.gridsolve.path;

import dev.gridsolve.search.Stop;

/** How a search under a budget ended: with a {@link GridPath}, with proof that there is none, or early. */
public sealed interface PathOutcome permits GridPath, PathOutcome.NoPath, PathOutcome.Stopped {
    /** There is no path, for the first of these reasons that holds. */
    enum NoPath implements PathOutcome {
        START_BLOCKED,
        GOAL_BLOCKED,
        /** Both ends are open, but walls part them. */
        WALLED_OFF
    }

    /** The budget or the heap ran out first. */
    record Stopped(Stop reason) implements PathOutcome {}
}
