package dev.gridsolve.cli.review;

import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.text.Values;
import java.util.List;

/**
 * One reason why a level fails.
 *
 * @param message without the level's name
 * @param fixes in words, the best first, if they were asked for
 */
public record Finding(Rule rule, String message, FilePosition position, List<String> fixes) {
    /** The message and the best fix, on one printable line. */
    String line() {
        return Terminal.printable(message + (fixes.isEmpty() ? "" : "; fix: " + fixes.get(0)));
    }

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
