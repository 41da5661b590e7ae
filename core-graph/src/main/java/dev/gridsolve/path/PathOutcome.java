package dev.gridsolve.path;

import dev.gridsolve.search.Stop;

/** How a search under a budget ended: with a {@link GridPath}, with proof that there is none, or early. */
public sealed interface PathOutcome permits GridPath, PathOutcome.NoPath, PathOutcome.Stopped {
    /** An end is blocked, or walls part the two. */
    record NoPath() implements PathOutcome {}

    /** The budget or the heap ran out first. */
    record Stopped(Stop reason) implements PathOutcome {}
}
