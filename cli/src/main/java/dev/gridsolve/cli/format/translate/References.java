package dev.gridsolve.cli.format.translate;

import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.text.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Turns references into clauses: from a switch or a key to its doors, from a door to those, from a teleporter on. */
final class References {
    private static final Set<String> OPENING_VERBS = Set.of("gives", "sets", "toggles", "holds");

    /** Names of references that do the opposite of opening, and so are asked about. */
    private static final Pattern SHUTTING = Pattern.compile("\\b(clos|shut|clear|seal)");

    private final Lexicon lexicon;
    private final MapLegend legend;
    private final ThingClauses behaviours;
    private final Map<String, Thing> byId = new HashMap<>();
    private final Map<String, Integer> itemsByNoun = new HashMap<>();

    /** For each door, the items of which any opens it. */
    private final Map<Meaning, Set<String>> openers = new LinkedHashMap<>();

    /** For each key, a door that it opens with no word on whether that uses it up. */
    private final Map<Meaning, Thing> unsaid = new HashMap<>();

    /** Their tile becomes a door's with the first key that they take. */
    private final Set<Meaning> locks = new HashSet<>();

    References(Lexicon lexicon, MapLegend legend, ThingClauses behaviours) {
        this.lexicon = lexicon;
        this.legend = legend;
        this.behaviours = behaviours;
    }

    /**
     * Follows the references of a whole world. Those that make no sense stay unused.
     *
     * @throws LevelException for one that leads to nothing, or if it matters whether a key is spent
     */
    void follow(List<LevelContents> levels) {
        for (LevelContents level : levels) {
            for (Thing thing : level.things()) {
                if (thing.object() != null) {
                    byId.put(thing.object().id(), thing);
                }
            }
        }
        for (LevelContents level : levels) {
            for (Thing thing : level.things()) {
                for (Label label : thing.meaning().unusedTraits()) {
                    if (label.form() == Label.Form.REFERENCE) {
                        follow(label, thing, level);
                    }
                }
            }
        }
        openers.forEach((door, items) -> door.clauses.add("needs " + String.join(" or ", items)));
    }

    private void follow(Label reference, Thing from, LevelContents level) {
        Thing to = byId.get(reference.value());
        String keyword = Words.hyphenate(reference.member());
        Meaning meaning = from.meaning();
        if (to == null) {
            if (lexicon.roleOf(meaning.tile).isEmpty()
                    && legend.fallback(reference).isPresent()) {
                return;
            }
            String name = level.level().name();
            throw new LevelException(
                    "the " + from.noun() + (name.isEmpty() ? "" : " in " + Words.quote(name)) + " refers by "
                            + Words.quote(reference.name())
                            + " to nothing in the levels that are read; mend it, or give"
                            + " --legend '" + reference.key() + "=ignore'",
                    from.location());
        }
        if (!keyword.equals("needs") && !keyword.equals("spends")) {
            noteUse(from, to);
            noteUse(to, from);
        }
        if (keyword.equals("leads") || lexicon.is(Role.TELEPORTER, meaning.tile)) {
            if (meaning.destination == null) {
                meaning.destination = to;
                to.meaning().isDestination = true;
                meaning.use(reference);
            }
        } else if (SHUTTING.matcher(keyword).find()) {
            return;
        } else if (isKey(meaning) && isLock(to.meaning())) {
            itemOf(from, "").ifPresent(item -> need(to, from, item, reference));
            meaning.use(reference);
        } else if (isDoor(to.meaning()) || (OPENING_VERBS.contains(keyword) && makeDoor(to.meaning()))) {
            itemOf(from, keyword).ifPresent(item -> open(to, item, reference, meaning));
        } else if (isDoor(meaning)) {
            itemOf(to, "").ifPresent(item -> need(from, to, item, reference));
        }
        // A target with no meaning is left out, or is asked about in its turn.
        if (meaning.unused.contains(reference) && to.meaning().tile == null) {
            meaning.waive(reference);
            meaning.whenIdle = lexicon.ground();
        }
    }

    private void noteUse(Thing key, Thing door) {
        Meaning meaning = door.meaning();
        if (isKey(key.meaning()) && lexicon.is(Role.DOOR, meaning.tile) && !meaning.isFromLegend && !isLock(meaning)) {
            Thing first = unsaid.putIfAbsent(key.meaning(), door);
            if (first != null && !first.meaning().equals(meaning)) {
                throw KeyPairing.askWhetherSpent(door, key.noun());
            }
        }
    }

    private void open(Thing door, String item, Label reference, Meaning opener) {
        makeDoor(door.meaning());
        openers.computeIfAbsent(door.meaning(), key -> new LinkedHashSet<>()).add(item);
        opener.use(reference);
    }

    /** A door needs every key that it names, but any one of its switches will do. */
    private void need(Thing door, Thing opener, String item, Label reference) {
        Meaning meaning = door.meaning();
        String keyword = Words.hyphenate(reference.member());
        boolean isKey = !behaviours.of(opener).all(Clause.Gives.class).isEmpty();
        if (!isKey && !keyword.equals("needs")) {
            open(door, item, reference, meaning);
            return;
        }
        boolean isLock = isKey && isLock(meaning);
        if (isLock) {
            locks.add(meaning);
        }
        if (isLock || (meaning.tile != null && meaning.tile.isWall())) {
            meaning.tile = lexicon.placeholder(Role.DOOR);
        }
        meaning.clauses.add((isLock || keyword.equals("spends") ? "spends " : "needs ") + item);
        meaning.use(reference);
    }

    /** The item that a thing provides. A key or a switch that has none gets one of its own. */
    private Optional<String> itemOf(Thing thing, String keyword) {
        Meaning meaning = thing.meaning();
        if (meaning.tile != null && meaning.tile.look().shape() == Shape.SMALL_KEY) {
            meaning.tile = lexicon.placeholder(Role.KEY);
        }
        String verb = OPENING_VERBS.contains(keyword)
                ? keyword
                : lexicon.roleOf(meaning.tile).map(Role::verb).orElse("");
        Optional<String> provided = behaviours.of(thing).all(Clause.OfItem.class).stream()
                .filter(clause -> OPENING_VERBS.contains(keyword)
                        ? clause.keyword().equals(keyword)
                        : OPENING_VERBS.contains(clause.keyword()))
                .map(Clause.OfItem::item)
                .findFirst();
        if (provided.isPresent() || verb.isEmpty()) {
            return provided;
        }
        String item = thing.noun() + "-" + itemsByNoun.merge(thing.noun(), 1, Integer::sum);
        meaning.clauses.add(verb + " " + item);
        return Optional.of(item);
    }

    private boolean isKey(Meaning meaning) {
        return lexicon.is(Role.KEY, meaning.tile)
                || (meaning.tile != null && meaning.tile.look().shape() == Shape.SMALL_KEY);
    }

    private boolean isLock(Meaning meaning) {
        return locks.contains(meaning)
                || (meaning.tile != null && meaning.tile.look().shape() == Shape.LOCK);
    }

    private static boolean isDoor(Meaning meaning) {
        Tile tile = meaning.tile;
        return tile != null
                && Set.of(Shape.DOOR, Shape.LOCK, Shape.GATE, Shape.WALL)
                        .contains(tile.look().shape());
    }

    /** A wall that something opens is a door, and so is a thing with no meaning that a clause refers to. */
    private boolean makeDoor(Meaning meaning) {
        if (!meaning.isLeftOut && (meaning.tile == null || meaning.tile.isWall())) {
            meaning.tile = lexicon.placeholder(Role.DOOR);
            meaning.unusedNouns().forEach(meaning::use);
        }
        return isDoor(meaning);
    }
}
