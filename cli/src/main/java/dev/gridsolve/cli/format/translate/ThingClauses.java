package dev.gridsolve.cli.format.translate;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Options;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.ClauseParser;
import dev.gridsolve.mechanics.Mechanics;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.text.Words;
import java.util.Optional;

/** What tiles and things do, as clauses. */
final class ThingClauses {
    private final Lexicon lexicon;
    private final Mechanics mechanics;

    /** What the options make every door cost; empty if they say nothing. */
    private final String doorCost;

    ThingClauses(Lexicon lexicon, Options options) {
        this.lexicon = lexicon;
        this.mechanics = Mechanics.of(options);
        this.doorCost =
                options.find(Mechanics.DOOR_COST).map(cost -> "cost " + cost).orElse("");
    }

    /** Whether it is to be collected, which only a tile of that very name is. */
    boolean isPrize(Tile tile) {
        Shape shape = tile.look().shape();
        return (shape == Shape.TREASURE || shape == Shape.COIN)
                && !mechanics.tiles().containsKey(tile.name());
    }

    /** What a prize does by being one. */
    Behaviour ofPrize(Tile tile) {
        return mechanics.behaviour(tile).orElse(Behaviour.NONE);
    }

    /** Empty for a tile that is more than its clauses, such as stairs. */
    private Optional<Behaviour> of(Tile tile) {
        if (isPrize(tile)) {
            return Optional.of(Behaviour.NONE);
        }
        boolean isBare =
                lexicon.roleOf(tile).isPresent() || tile.equals(lexicon.ground()) || tile.isStart() || tile.isExit();
        return mechanics.behaviour(tile).or(() -> Optional.of(Behaviour.NONE).filter(none -> isBare));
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
        boolean isDoor = (shape == Shape.DOOR || shape == Shape.LOCK)
                && !mechanics.tiles().containsKey(tile.name());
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
