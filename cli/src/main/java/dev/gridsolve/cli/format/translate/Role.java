package dev.gridsolve.cli.format.translate;

import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.text.Values;
import java.util.List;

/** A sort of thing whose clauses follow from what it refers to, or from a field that it shares with others. */
enum Role {
    KEY(Shape.KEY, "gives", "key"),
    DOOR(Shape.DOOR, "", "door", "gate"),
    BUTTON(Shape.LEVER, "sets", "button", "switch"),
    LEVER(Shape.LEVER, "toggles", "lever"),
    PLATE(Shape.PLATE, "holds", "plate", "pressure-plate"),
    TELEPORTER(Shape.TELEPORTER, "", "teleporter", "teleport", "portal"),
    /** It has only the clauses that its properties give it. */
    DEVICE(Shape.TOKEN, "");

    private final Shape shape;
    private final String verb;

    @SuppressWarnings("ImmutableEnumChecker") // Made by List.of.
    private final List<String> words;

    Role(Shape shape, String verb, String... words) {
        this.shape = shape;
        this.verb = verb;
        this.words = List.of(words);
    }

    /** The keyword of the clause by which it opens a door; empty if it opens none. */
    String verb() {
        return verb;
    }

    boolean isCalled(String word) {
        return words.contains(word);
    }

    /** Stands in for the thing's tile until its clauses are known. */
    Tile placeholder(Tile ground) {
        return Tile.of(Values.spell(this), "", shape).on(ground);
    }
}
