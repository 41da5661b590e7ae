package dev.gridsolve.cli.review;

import dev.gridsolve.text.Values;

/**
 * One reason why a level fails.
 *
 * @param message without the level's name
 */
public record Finding(Rule rule, String message, FilePosition position) {
    /** The kinds of failure. */
    enum Rule {
        SOFT_LOCK("Legal moves can leave the player unable to win."),
        UNSOLVABLE("No moves win the level."),
        UNREACHABLE("No play reaches this."),
        UNEXPECTED("The verdict is not the one that the project expects."),
        INVALID("The level could not be read."),
        UNKNOWN("A limit ended the run before anything was proven.");

        final String description;

        Rule(String description) {
            this.description = description;
        }

        /** Whether the level got no answer, and not a bad one. */
        boolean isError() {
            return this == INVALID || this == UNKNOWN;
        }

        @Override
        public String toString() {
            return Values.spell(this);
        }
    }
}
