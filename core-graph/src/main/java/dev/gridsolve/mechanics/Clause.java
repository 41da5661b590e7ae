package dev.gridsolve.mechanics;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One thing that a tile does. {@link #text()} is how a level writes it. */
public sealed interface Clause {
    /** The word that begins the clause: the name of its record, in lower case. */
    default String keyword() {
        return getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }

    /** What follows the keyword, or empty. */
    default String argument() {
        return "";
    }

    default String text() {
        return (keyword() + " " + argument()).strip();
    }

    /** A clause about one item. */
    sealed interface OfItem extends Clause {
        String item();

        @Override
        default String argument() {
            return item();
        }
    }

    /** A clause about so many of it. */
    sealed interface Counted extends OfItem {
        int count();

        @Override
        default String argument() {
            return new Amount(count(), item()).toString();
        }
    }

    /** A wall unless the condition holds. Whoever is on it may always leave. */
    record Needs(Condition condition) implements Clause {
        @Override
        public String argument() {
            return condition.toString();
        }
    }

    /** The first entry needs these and takes them. */
    record Spends(int count, String item) implements Counted {}

    /** The first entry adds these. */
    record Gives(int count, String item) implements Counted {}

    record Sets(String item) implements OfItem {}

    record Clears(String item) implements OfItem {}

    record Toggles(String item) implements OfItem {}

    /** A pressure plate. The item counts its plates that have a player or a block on them. */
    record Holds(String item) implements OfItem {}

    /** A wall after one entry. */
    record Once() implements Clause {}

    /** Entering is a lost life, unless the condition holds. */
    record Kills(Condition unless) implements Clause {
        @Override
        public String argument() {
            return unless.terms().isEmpty() ? "" : "unless " + unless;
        }
    }

    /** A teleporter. With no target, the tile has two cells and each leads to the other. */
    record Leads(@Nullable Cell target) implements Clause {
        @Override
        public String argument() {
            return target == null ? "" : target.toString();
        }
    }

    /** Takes the player one step on, that way. */
    record Carries(Direction way) implements Clause {
        @Override
        public String argument() {
            return way.name().toLowerCase(Locale.ROOT);
        }
    }

    /** Takes the player one step on, the way that they came in. */
    record Slides() implements Clause {}

    record Cost(int cost) implements Clause {
        @Override
        public String argument() {
            return String.valueOf(cost);
        }
    }

    /** The tile's touching cells are one thing, with one first entry. */
    record Joined() implements Clause {}

    /** A jump from here has so many rises. */
    record Springs(int rises) implements Clause {
        @Override
        public String argument() {
            return String.valueOf(rises);
        }
    }
}
