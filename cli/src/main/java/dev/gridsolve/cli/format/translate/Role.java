package dev.gridsolve.cli.format.translate;

import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.text.Values;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A sort of thing whose clauses follow from what it refers to, or from a field that it shares with others. */
@SuppressWarnings("ImmutableEnumChecker") // Neither a tile nor a List.of can change.
enum Role {
    KEY(Shape.KEY, "gives", "key"),
    DOOR(Shape.DOOR, "", "door", "gate"),
    BUTTON(Shape.LEVER, "sets", "button", "switch"),
    LEVER(Shape.LEVER, "toggles", "lever"),
    PLATE(Shape.PLATE, "holds", "plate", "pressure-plate"),
    TELEPORTER(Shape.TELEPORTER, "", "teleporter", "teleport", "portal"),
    /** It has only the clauses that its properties give it. */
    DEVICE(Shape.TOKEN, "");

    /** Stands in for a thing's tile until its clauses are known. Its terrain tells it from a level's own of that name. */
    final Tile tile;

    /** The keyword of the clause by which it opens a door; empty if it opens none. */
    final String verb;

    final List<String> words;

    Role(Shape shape, String verb, String... words) {
        this.tile = Tile.of(Values.spell(this), "", shape).on(Tile.of(name(), "", Shape.FLOOR));
        this.verb = verb;
        this.words = List.of(words);
    }

    /** The role that a tile stands for, if it is no real one. */
    static Optional<Role> of(@Nullable Tile tile) {
        return Stream.of(values()).filter(role -> role.is(tile)).findFirst();
    }

    boolean is(@Nullable Tile other) {
        return other != null && tile.terrain().equals(other.under());
    }
}
