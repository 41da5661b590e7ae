package dev.gridsolve.tomb.generate;

import java.util.ArrayList;
import java.util.List;

/**
 * Something that shuts a passage, and the thing that gets a player past it, as their glyphs. Mechanisms take their
 * letters from the end of the alphabet, and keys from its beginning.
 */
record Barrier(Kind kind, char opener, char gate) {
    private static final List<String> COLOURS = List.of("red", "blue", "green", "yellow");
    /** Each toggle can double the work of the proof, so further levers stay thrown. */
    private static final int MOST_TOGGLES = 4;

    /** What gets a player past it. */
    enum Kind {
        DOOR,
        LOCK,
        COLOURED_LOCK,
        SWITCH,
        /** The passage is walled up, and the gate is the pad behind it. */
        TELEPORTER;

        /** Whether passing uses up a key that could have gone elsewhere. */
        boolean spends() {
            return this == LOCK || this == COLOURED_LOCK;
        }
    }

    /** The barrier that is so many after the first of its kind. */
    static Barrier of(Kind kind, int number, Recipe recipe) {
        int colours = colours(recipe.count(Kind.COLOURED_LOCK));
        return switch (kind) {
            case LOCK -> new Barrier(kind, Lattice.SMALL_KEY, Lattice.LOCK);
            case DOOR -> lettered(kind, 'a' + number);
            case COLOURED_LOCK -> lettered(kind, 'z' - number % colours);
            case SWITCH -> lettered(kind, 'z' - colours - number);
            case TELEPORTER -> {
                char pad = (char) ('z' - colours - recipe.count(Kind.SWITCH) - number);
                yield new Barrier(kind, pad, pad);
            }
        };
    }

    /** How many colours so many keys come in. */
    static int colours(int keys) {
        return Math.min(keys, COLOURS.size());
    }

    /** The header lines that give the mechanisms' glyphs their meaning. */
    static String definitions(Recipe recipe) {
        StringBuilder tiles = new StringBuilder();
        List<String> legend = new ArrayList<>();
        for (int i = 0; i < colours(recipe.count(Kind.COLOURED_LOCK)); i++) {
            Barrier lock = of(Kind.COLOURED_LOCK, i, recipe);
            String colour = COLOURS.get(i);
            legend.add(define(lock.opener, colour + "-key", "gives " + colour, tiles));
            legend.add(define(lock.gate, colour + "-door", "spends " + colour, tiles));
        }

        for (int i = 1; i <= recipe.count(Kind.SWITCH); i++) {
            Barrier gate = of(Kind.SWITCH, i - 1, recipe);
            legend.add(
                    define(gate.opener, "lever-" + i, (i <= MOST_TOGGLES ? "toggles" : "sets") + " power-" + i, tiles));
            legend.add(define(gate.gate, "gate-" + i, "needs power-" + i, tiles));
        }
        for (int i = 1; i <= recipe.count(Kind.TELEPORTER); i++) {
            legend.add(define(of(Kind.TELEPORTER, i - 1, recipe).gate, "pad-" + i, "leads", tiles));
        }
        return legend.isEmpty() ? "" : tiles + "legend: " + String.join(" ", legend) + "\n";
    }

    /** Adds a definition, and returns the legend's entry. */
    private static String define(char glyph, String name, String clause, StringBuilder tiles) {
        tiles.append("tile: ").append(name).append(' ').append(clause).append('\n');
        return glyph + "=" + name;
    }

    private static Barrier lettered(Kind kind, int letter) {
        return new Barrier(kind, (char) letter, Character.toUpperCase((char) letter));
    }
}
