package dev.gridsolve.cli.format.translate;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Options;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.ClauseParser;
import dev.gridsolve.mechanics.Mechanics;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.text.Values;
import dev.gridsolve.text.Words;
import java.util.Map;
import java.util.Optional;

/** What tiles and things do, as clauses. */
final class ThingClauses {
    private final Lexicon lexicon;
    private final Map<String, Behaviour> defined;

    /** What the options make every door cost; empty if they say nothing. */
    private final String doorCost;

    ThingClauses(Lexicon lexicon, Options options) {
        this.lexicon = lexicon;
        this.defined = Mechanics.of(options).tiles();
        this.doorCost = options.settings().stream()
                .filter(setting -> setting.name().equals("door-cost"))
                .map(setting -> "cost " + setting.value())
                .reduce("", (earlier, later) -> later);
    }

    /** Empty for a tile that clauses cannot describe, such as stairs or a treasure. */
    Optional<Behaviour> of(Tile tile) {
        if (defined.containsKey(tile.name())) {
            return Optional.of(defined.get(tile.name()));
        }
        if (lexicon.roleOf(tile).isPresent() || tile.equals(lexicon.ground()) || tile.isStart() || tile.isExit()) {
            return Optional.of(Behaviour.NONE);
        }
        String suffix = tile.name().substring(tile.name().lastIndexOf('-') + 1);
        Direction facing = tile.look().facing();
        String clauses = switch (tile.look().shape()) {
            case KEY -> "gives " + suffix;
            case DOOR -> "needs " + suffix;
            case SMALL_KEY -> "gives " + tile.name();
            case LOCK -> "spends small-key";
            case ROUGH -> "cost " + suffix;
            case ICE -> "slides";
            case PIT -> "kills";
            case CRUMBLING -> "once";
            case CONVEYOR -> facing == null ? "" : "carries " + Values.spell(facing);
            default -> "";
        };
        return clauses.isEmpty() ? Optional.empty() : Optional.of(ClauseParser.behaviour(clauses));
    }

    /**
     * What its tile does, and then what its properties and references add.
     *
     * @throws LevelException if a clause is malformed, or the tile can take none
     */
    Behaviour of(Thing thing) {
        Meaning meaning = thing.meaning();
        Tile tile = meaning.tile == null ? lexicon.ground() : meaning.tile;
        String clauses = String.join(" ", meaning.clauses);
        Optional<Behaviour> own = of(tile);
        if (own.isEmpty() && !clauses.isEmpty()) {
            throw new LevelException(
                    "a " + tile.name() + " cannot also have " + Words.quote(clauses)
                            + "; give it a class of its own, or waive the property",
                    thing.location());
        }
        Shape shape = tile.look().shape();
        boolean isDoor = (shape == Shape.DOOR || shape == Shape.LOCK) && !defined.containsKey(tile.name());
        try {
            String usual = isDoor && !clauses.contains("cost ") ? doorCost : "";
            return own.orElse(Behaviour.NONE).and(ClauseParser.behaviour(clauses + " " + usual));
        } catch (IllegalArgumentException e) {
            throw new LevelException(
                    "the " + thing.noun() + " cannot have " + Words.quote(clauses) + "; it takes " + e.getMessage(),
                    thing.location());
        }
    }
}
