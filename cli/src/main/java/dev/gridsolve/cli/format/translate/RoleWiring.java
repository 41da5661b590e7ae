package dev.gridsolve.cli.format.translate;

import static dev.gridsolve.text.Words.quote;

import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.level.LevelException;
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

/**
 * Works out what the keys, doors, switches and teleporters of a world do. References become clauses: from a switch or a
 * key to its doors, from a door to those, from a teleporter on. Those that make no sense stay unused.
 */
final class RoleWiring {
    private static final Set<String> OPENING_VERBS = Set.of("gives", "sets", "toggles", "holds");

    /** Names of references that do the opposite of opening, and so are asked about. */
    private static final Pattern SHUTTING = Pattern.compile("\\b(clos|shut|clear|seal)");

    /** Classes that say no more of a thing than that something leads to it. */
    private static final Pattern ARRIVAL = Pattern.compile(
            "(teleport(er)?|portal|warp|pad)?(target|dest(ination)?|arrival|landing|marker|anchor)?(point|spot|pad)?");

    private final Lexicon lexicon;
    private final MapLegend legend;
    private final TileDefinitions tiles;
    private final Map<String, Thing> byId = new HashMap<>();
    private final Map<String, Integer> itemsByNoun = new HashMap<>();

    /** For each door, the items of which any opens it. */
    private final Map<Thing, Set<String>> openers = new LinkedHashMap<>();

    /** For each key, a door that it opens with no word on whether that uses it up. */
    private final Map<Thing, Thing> unsaid = new HashMap<>();

    /** Their tile becomes a door's with the first key that they take. */
    private final Set<Thing> locks = new HashSet<>();

    RoleWiring(Lexicon lexicon, MapLegend legend, TileDefinitions tiles) {
        this.lexicon = lexicon;
        this.legend = legend;
        this.tiles = tiles;
    }

    /**
     * Takes the things of a whole world.
     *
     * @throws LevelException for a reference to nothing, or if it matters whether a key is spent
     */
    void connect(List<Thing> things) {
        for (Thing thing : things) {
            if (thing.object != null) {
                byId.put(thing.object.id(), thing);
            }
        }
        for (Thing thing : things) {
            thing.unused(label -> label.form() == Label.Form.REFERENCE).forEach(label -> follow(label, thing));
        }
        openers.forEach((door, items) -> door.clauses.add("needs " + String.join(" or ", items)));
        new KeyPairing(lexicon, things, tiles).match();
        things.forEach(this::settle);
    }

    private void follow(Label reference, Thing from) {
        Thing to = byId.get(reference.value());
        String keyword = Words.hyphenate(reference.member());
        if (to == null) {
            if (Role.of(from.tile).isEmpty() && legend.fallback(reference).isPresent()) {
                return;
            }
            String level = from.plot.level.name();
            throw from.error("the " + from.noun() + (level.isEmpty() ? "" : " in " + quote(level)) + " refers by "
                    + quote(reference.name()) + " to nothing in the levels that are read; mend it, or give --legend '"
                    + reference.key() + "=ignore'");
        }
        if (!keyword.equals("needs") && !keyword.equals("spends")) {
            noteUse(from, to);
            noteUse(to, from);
        }
        if (keyword.equals("leads") || from.is(Role.TELEPORTER)) {
            to.isDestination |= from.destination == null;
            from.leadTo(() -> to.plot.inWorld(to.contour().foot()), reference);
        } else if (SHUTTING.matcher(keyword).find()) {
            return;
        } else if (isKey(from) && isLock(to)) {
            itemOf(from, "").ifPresent(item -> need(to, from, item, reference));
            from.use(reference);
        } else if (isDoor(to) || (OPENING_VERBS.contains(keyword) && makeDoor(to))) {
            itemOf(from, keyword).ifPresent(item -> open(to, item, reference, from));
        } else if (isDoor(from)) {
            itemOf(to, "").ifPresent(item -> need(from, to, item, reference));
        }
        // A target with no meaning is left out, or is asked about in its turn.
        if (from.unused.contains(reference) && to.tile == null) {
            from.waive(reference);
            from.whenIdle = lexicon.ground();
        }
    }

    private void noteUse(Thing key, Thing door) {
        if (isKey(key) && door.is(Role.DOOR) && !door.isFromLegend && !isLock(door)) {
            Thing first = unsaid.putIfAbsent(key, door);
            if (first != null && !first.equals(door)) {
                throw KeyPairing.askWhetherSpent(door, key.noun());
            }
        }
    }

    private void open(Thing door, String item, Label reference, Thing opener) {
        makeDoor(door);
        openers.computeIfAbsent(door, key -> new LinkedHashSet<>()).add(item);
        opener.use(reference);
    }

    /** A door needs every key that it names, but any one of its switches will do. */
    private void need(Thing door, Thing opener, String item, Label reference) {
        String keyword = Words.hyphenate(reference.member());
        boolean isKey = tiles.behaviourOf(opener).has(Clause.Gives.class);
        if (!isKey && !keyword.equals("needs")) {
            open(door, item, reference, door);
            return;
        }
        boolean isLock = isKey && isLock(door);
        if (isLock) {
            locks.add(door);
        }
        if (isLock || door.isWall()) {
            door.tile = Role.DOOR.tile;
        }
        door.clauses.add((isLock || keyword.equals("spends") ? "spends " : "needs ") + item);
        door.use(reference);
    }

    /** The item that a thing provides. A key or a switch that has none gets one of its own. */
    private Optional<String> itemOf(Thing thing, String keyword) {
        if (thing.looksLike(Shape.SMALL_KEY)) {
            thing.tile = Role.KEY.tile;
        }
        boolean isSaid = OPENING_VERBS.contains(keyword);
        String verb =
                isSaid ? keyword : Role.of(thing.tile).map(role -> role.verb).orElse("");
        Optional<String> provided = tiles.behaviourOf(thing).all(Clause.OfItem.class).stream()
                .filter(clause -> (isSaid ? Set.of(keyword) : OPENING_VERBS).contains(clause.keyword()))
                .map(Clause.OfItem::item)
                .findFirst();
        if (provided.isPresent() || verb.isEmpty()) {
            return provided;
        }
        String item = thing.noun() + "-" + itemsByNoun.merge(thing.noun(), 1, Integer::sum);
        thing.clauses.add(verb + " " + item);
        return Optional.of(item);
    }

    /** A thing that is wired to nothing is open ground if the legend gave it its role. If only a name did, it has none. */
    private void settle(Thing thing) {
        if (thing.tile == null && thing.isDestination && !thing.isLeftOut) {
            thing.tile = lexicon.ground();
            thing.unused.removeIf(label ->
                    label.isNoun() && ARRIVAL.matcher(Words.fold(label.noun())).matches());
        }
        if (Role.of(thing.tile).isEmpty() || thing.acts()) {
            return;
        }
        if (thing.isFromLegend && thing.is(Role.TELEPORTER) && !thing.isDestination) {
            throw thing.error(
                    "the " + thing.noun() + " leads nowhere; give it a reference to its target, or a property leads");
        }
        if (thing.whenIdle != null) {
            thing.tile = thing.whenIdle;
        } else if (thing.isFromLegend || (thing.isDestination && thing.is(Role.TELEPORTER))) {
            thing.tile = lexicon.ground();
        } else {
            thing.tile = null;
            thing.takeBack(label -> !label.isTrait());
        }
    }

    private static boolean isKey(Thing thing) {
        return thing.is(Role.KEY) || thing.looksLike(Shape.SMALL_KEY);
    }

    private boolean isLock(Thing thing) {
        return locks.contains(thing) || thing.looksLike(Shape.LOCK);
    }

    private static boolean isDoor(Thing thing) {
        return thing.looksLike(Shape.DOOR, Shape.LOCK, Shape.GATE, Shape.WALL);
    }

    /** A wall that something opens is a door, and so is a thing with no meaning that a clause refers to. */
    private static boolean makeDoor(Thing thing) {
        if (!thing.isLeftOut && (thing.tile == null || thing.isWall())) {
            thing.tile = Role.DOOR.tile;
            thing.useNouns();
        }
        return isDoor(thing);
    }
}
