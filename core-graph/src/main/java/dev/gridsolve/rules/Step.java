package dev.gridsolve.rules;

import java.util.Objects;

/**
 * What the rules make of one move.
 *
 * @param <S> the state
 */
public sealed interface Step<S> {
    /**
     * The move is allowed.
     *
     * @param cost zero or more
     */
    record Legal<S>(S state, long cost) implements Step<S> {
        public Legal {
            Objects.requireNonNull(state, "a legal step needs a state");
        }
    }

    /**
     * The move is forbidden.
     *
     * @param why best a constant, since a search tries every move
     */
    record Illegal<S>(String why) implements Step<S> {
        public Illegal {
            Objects.requireNonNull(why, "an illegal step needs a reason");
        }
    }

    static <S> Step<S> to(S state, long cost) {
        return new Legal<>(state, cost);
    }

    static <S> Step<S> illegal(String why) {
        return new Illegal<>(why);
    }
}
