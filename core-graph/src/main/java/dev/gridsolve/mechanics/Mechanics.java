package dev.gridsolve.mechanics;

import static dev.gridsolve.text.Words.quote;

import dev.gridsolve.level.Option;
import dev.gridsolve.level.Options;
import dev.gridsolve.level.Tile;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * What a level declares in its header.
 *
 * @param tiles what each of its own tiles does, by name
 * @param held at the start
 * @param wins all must hold at the end
 */
public record Mechanics(Map<String, Behaviour> tiles, List<Amount> held, List<Condition> wins) {
    public static final Option<Amount> HAS = Option.of("has", "[N] ITEM", "held at the start", ClauseParser::amount)
            .repeated();
    public static final Option<Condition> WIN = Option.of(
                    "win", "CONDITION", "must also hold at the end", ClauseParser::condition)
            .repeated();

    public static final Option<Integer> DOOR_COST = Option.integer(
                    "door-cost", "the cost of each entry to a door or lock", 1, Integer.MAX_VALUE)
            .orElse(1);

    /** The name of the option by which a level defines tiles. */
    public static final String TILE = "tile";

    private static final Option<Definition> DEFINITION =
            Option.of(TILE, "NAME CLAUSE...", "a tile of the level's own, and what it does", Definition::parse);

    private record Definition(String name, Behaviour behaviour) {
        static Definition parse(String text) {
            String[] parts = text.strip().split("\\s+", 2);
            String name = parts[0].toLowerCase(Locale.ROOT);
            if (name.isEmpty()
                    || ClauseParser.KEYWORDS.contains(name)
                    || name.equals("wall")
                    || name.equals("ignore")) {
                throw new IllegalArgumentException("a name of its own and then clauses, as in: lever toggles bridge");
            }
            return new Definition(name, ClauseParser.behaviour(parts.length > 1 ? parts[1] : ""));
        }
    }

    /**
     * The option {@code tile}, for {@code Notation.Builder.definitions}.
     *
     * @param refused the keywords of the clauses that the game does not have
     */
    public static Option<Tile> tileOption(Tile ground, String... refused) {
        return Option.of(DEFINITION.name(), DEFINITION.syntax(), DEFINITION.description(), text -> {
            Definition definition = Definition.parse(text);
            for (Clause clause : definition.behaviour().clauses()) {
                if (List.of(refused).contains(clause.keyword())) {
                    throw new IllegalArgumentException("no " + quote(clause.keyword()) + " in this game");
                }
            }
            return Appearance.tile(definition.name(), definition.behaviour(), ground);
        });
    }

    public static Mechanics of(Options options) {
        Map<String, Behaviour> tiles = new LinkedHashMap<>();
        options.all(DEFINITION).forEach(definition -> tiles.put(definition.name(), definition.behaviour()));
        return new Mechanics(tiles, options.all(HAS), options.all(WIN));
    }

    /** What a tile does, by the level's definition or else as it is built in. Empty if clauses do not describe it. */
    public Optional<Behaviour> behaviour(Tile tile) {
        return Optional.ofNullable(tiles.get(tile.name())).or(() -> BuiltInTiles.behaviour(tile.name()));
    }

    /** Every item that the behaviour names, in order. */
    public static List<String> itemsOf(Behaviour behaviour) {
        List<String> items = new ArrayList<>(reads(behaviour));
        behaviour.all(Clause.OfItem.class).forEach(clause -> items.add(clause.item()));
        return items;
    }

    /** The items that the behaviour needs, spends, or kills without. */
    public static List<String> reads(Behaviour behaviour) {
        List<String> items = new ArrayList<>();
        for (Clause clause : behaviour.clauses()) {
            if (clause instanceof Clause.Spends spends) {
                items.add(spends.item());
            }
            Condition condition = clause instanceof Clause.Needs needs
                    ? needs.condition()
                    : clause instanceof Clause.Kills kills ? kills.unless() : Condition.NEVER;
            condition.terms().forEach(term -> items.add(term.item()));
        }
        return items;
    }

    /** "nothing provides 'brige' (did you mean 'bridge'?)", for each item that is asked for in vain. */
    public List<String> unprovided(Collection<Behaviour> used) {
        Set<String> asked = new TreeSet<>();
        Set<String> provided = new TreeSet<>();
        held.forEach(amount -> provided.add(amount.item()));
        wins.forEach(win -> win.terms().forEach(term -> asked.add(term.item())));
        for (Behaviour thing : used) {
            asked.addAll(reads(thing));
            thing.all(Clause.OfItem.class).stream()
                    .filter(clause -> !(clause instanceof Clause.Spends || clause instanceof Clause.Clears))
                    .forEach(clause -> provided.add(clause.item()));
        }
        asked.removeAll(provided);
        return asked.stream()
                .map(item -> "nothing provides " + quote(item) + Words.suggestion(item, provided))
                .toList();
    }
}
