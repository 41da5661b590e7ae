package dev.gridsolve.spi;

import dev.gridsolve.search.Outcome;
import dev.gridsolve.search.Stop;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;

/** What a solver says about a level. {@link Optimal} and {@link Unsolvable} are proofs. */
public sealed interface Answer {
    /** Moves that win. */
    sealed interface Win extends Answer {
        long cost();

        String moves();

        /** Nothing costs less than this. */
        OptionalLong lowerBound();

        /** Replays the moves on a new game, and tells what is wrong with this answer, if anything. */
        default Optional<String> fault(Play play) {
            Replay replay = Replay.of(play, moves());
            if (!(replay instanceof Replay.Won won)) {
                return Optional.of(replay.describe());
            }
            if (won.cost() != cost()) {
                return Optional.of("its moves cost " + won.cost() + ", not " + cost());
            }
            return lowerBound().orElse(0) > cost()
                    ? Optional.of("its lower bound is above its cost")
                    : Optional.empty();
        }
    }

    /** Nothing costs less. */
    record Optimal(long cost, String moves) implements Win {
        @Override
        public OptionalLong lowerBound() {
            return OptionalLong.of(cost);
        }
    }

    /**
     * A win that may not be the cheapest.
     *
     * @param lowerBound nothing costs less than this
     * @param note anything that the user should know, or empty
     */
    record Feasible(long cost, String moves, OptionalLong lowerBound, String note) implements Win {}

    /**
     * Nothing wins.
     *
     * @param reason the cause, in the game's terms: "key b lies behind door B"
     */
    record Unsolvable(String reason) implements Answer {}

    /**
     * No win and no proof.
     *
     * @param note how far it came, or empty
     */
    record Unknown(Stop reason, String note) implements Answer {
        public Unknown(Stop reason) {
            this(reason, "");
        }
    }

    /** A win with a true lower bound: optimal if they meet. */
    static Win bounded(long cost, String moves, long lowerBound) {
        return lowerBound == cost
                ? new Optimal(cost, moves)
                : new Feasible(cost, moves, OptionalLong.of(lowerBound), "");
    }

    /**
     * The answer of an exact search.
     *
     * @param outcome its path written as moves
     * @param cause asked only if there is no path
     */
    static Answer of(Outcome<String> outcome, Supplier<String> cause) {
        if (outcome instanceof Outcome.Found<String> found) {
            return new Optimal(found.cost(), found.path());
        }
        return outcome instanceof Outcome.Stopped<String> stopped
                ? new Unknown(stopped.reason())
                : new Unsolvable(cause.get());
    }

    /** This answer as a win, for callers who know that it is one. */
    default Win orElseThrow() {
        if (this instanceof Win win) {
            return win;
        }
        throw new NoSuchElementException("no win: " + this);
    }
}
