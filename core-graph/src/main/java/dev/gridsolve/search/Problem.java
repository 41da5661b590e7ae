package dev.gridsolve.search;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/**
 * An implicit graph over objects: a start, what follows a state, and when to stop. Immutable.
 *
 * @param <S> the state: immutable, with {@code equals} and {@code hashCode}. A record is ideal
 */
public record Problem<S>(
        S start,
        Successors<S> successors,
        Predicate<S> goal,
        ToLongFunction<S> estimate,
        Optional<Codec<S>> codec,
        Optional<Problem<S>> reverse) {

    /** Lists the edges of one state. */
    @FunctionalInterface
    public interface Successors<S> {
        void expand(S state, Edges<S> edges);
    }

    /** Receives edges. */
    @FunctionalInterface
    public interface Edges<S> {
        /**
         * Reports one edge.
         *
         * @param cost zero or more
         */
        void add(S next, long cost);
    }

    public static <S> Problem<S> of(S start, Successors<S> successors, Predicate<S> goal) {
        return of(start, successors, goal, state -> 0);
    }

    /**
     * A problem with an estimate to guide the search.
     *
     * @param estimate a cost to the nearest goal that is never too high, or {@link PackedSpace#HOPELESS}
     */
    public static <S> Problem<S> of(S start, Successors<S> successors, Predicate<S> goal, ToLongFunction<S> estimate) {
        return new Problem<>(start, successors, goal, estimate, Optional.empty(), Optional.empty());
    }

    /** Stores states as bits in place of objects, which is several times faster and smaller. */
    public Problem<S> withCodec(Codec<S> codec) {
        return new Problem<>(start, successors, goal, estimate, Optional.of(codec), reverse);
    }

    /**
     * Allows bidirectional search.
     *
     * @param end the only goal
     * @param predecessors the edges into a state
     * @param estimateFromStart a cost from the start to a state that is never too high
     */
    public Problem<S> withReverse(S end, Successors<S> predecessors, ToLongFunction<S> estimateFromStart) {
        Problem<S> backward = of(end, predecessors, start::equals, estimateFromStart);
        return new Problem<>(start, successors, goal, estimate, codec, Optional.of(backward));
    }
}
