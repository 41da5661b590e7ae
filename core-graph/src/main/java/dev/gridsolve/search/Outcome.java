package dev.gridsolve.search;

import java.util.NoSuchElementException;
import java.util.function.Function;

/**
 * How a search ended.
 *
 * @param <P> the form of a path
 */
public sealed interface Outcome<P> {
    Statistics statistics();

    /** A path to a goal, and no path costs less. */
    record Found<P>(P path, long cost, Statistics statistics) implements Outcome<P> {}

    /** No goal can be reached. */
    record Exhausted<P>(Statistics statistics) implements Outcome<P> {}

    /** A limit ended the search. No path costs less than {@code lowerBound}. */
    record Stopped<P>(Stop reason, long lowerBound, Statistics statistics) implements Outcome<P> {}

    /** The same outcome with its path in another form. */
    default <Q> Outcome<Q> map(Function<P, Q> conversion) {
        if (this instanceof Found<P> found) {
            return new Found<>(conversion.apply(found.path()), found.cost(), statistics());
        }
        if (this instanceof Stopped<P> stopped) {
            return new Stopped<>(stopped.reason(), stopped.lowerBound(), statistics());
        }
        return new Exhausted<>(statistics());
    }

    /** The path that was found, for callers who know that there is one. */
    default Found<P> orElseThrow() {
        if (this instanceof Found<P> found) {
            return found;
        }
        throw new NoSuchElementException("no path: " + this);
    }
}
