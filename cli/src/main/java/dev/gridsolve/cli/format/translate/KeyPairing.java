package dev.gridsolve.cli.format.translate;

import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.ClauseParser;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Matches keys to doors by a field that they share, such as a colour. */
final class KeyPairing {
    /** The item of keys and doors that have no such field. */
    private static final String PLAIN = "key";

    /** What a class says besides being a key or a door: the Red of a RedKey. */
    private static final String SORT = "";

    private record Pairing(String keyField, String doorField) {}

    private final Lexicon lexicon;
    private final List<Thing> keys;
    private final List<Thing> doors;

    KeyPairing(Lexicon lexicon, List<Thing> things) {
        this.lexicon = lexicon;
        keys = things.stream()
                .filter(thing -> is(thing, Role.KEY, Shape.SMALL_KEY) && isIdle(thing))
                .toList();
        doors = things.stream()
                .filter(thing -> is(thing, Role.DOOR, Shape.LOCK))
                .toList();
    }

    /**
     * Gives them their clauses.
     *
     * @throws LevelException if it matters whether keys are spent, and nothing says so
     */
    void match() {
        Optional<Pairing> pairing = pairing();
        Map<Thing, String> given = new LinkedHashMap<>();
        for (Thing key : keys) {
            pairing.flatMap(pair -> take(key, pair.keyField()))
                    .or(() -> Optional.of(PLAIN).filter(item -> lexicon.is(Role.KEY, key.meaning().tile)))
                    .ifPresent(item -> given.put(key, item));
        }
        Map<String, List<Thing>> doorsByItem = new LinkedHashMap<>();
        for (Thing door : doors) {
            boolean isUnlocked = locked(door, "false").isPresent();
            if (isUnlocked && lexicon.is(Role.DOOR, door.meaning().tile)) {
                door.meaning().whenIdle = lexicon.ground();
            }
            boolean takesAnyKey = !isUnlocked && given.containsValue(PLAIN) && isIdle(door) && !hasSmallKeyFor(door);
            takeKeyTile(door)
                    .or(() -> pairing.flatMap(pair -> take(door, pair.doorField())))
                    .or(() -> Optional.of(PLAIN).filter(item -> takesAnyKey))
                    .ifPresent(item -> doorsByItem
                            .computeIfAbsent(item, key -> new ArrayList<>())
                            .add(door));
        }
        given.forEach((key, item) -> {
            // A key that nothing tells from others and that opens nothing is likely meant for another tile.
            if (!item.equals(PLAIN) || doorsByItem.containsKey(PLAIN) || key.meaning().isFromLegend) {
                key.meaning().tile = lexicon.placeholder(Role.KEY);
                add(key, "gives", item);
            }
        });
        doorsByItem.forEach((item, opened) -> opened.forEach(door -> {
            boolean isLock = !lexicon.is(Role.DOOR, door.meaning().tile);
            if (!isLock && !door.meaning().isFromLegend && given.containsValue(item) && isSeveral(opened)) {
                throw askWhetherSpent(door, item);
            }
            door.meaning().tile = lexicon.placeholder(Role.DOOR);
            add(door, isLock ? "spends" : "needs", item);
        }));
        doors.stream()
                .filter(door -> !isIdle(door))
                .forEach(door -> locked(door, "true").ifPresent(door.meaning()::use));
    }

    private static Optional<Label> locked(Thing door, String value) {
        return door.meaning().unusedTraits().stream()
                .filter(trait -> Words.fold(trait.member()).matches("(is)?locked")
                        && trait.value().equals(value))
                .findFirst();
    }

    /** The fields that have the same name and a value in common, else a value, else the name. A tie is no match. */
    private Optional<Pairing> pairing() {
        TreeMap<Integer, List<Pairing>> byLikeness = new TreeMap<>();
        Map<String, Set<String>> ofDoors = valuesByField(doors);
        valuesByField(keys)
                .forEach((keyField, keyValues) -> ofDoors.forEach((doorField, doorValues) -> {
                    boolean sameName = keyField.equals(doorField);
                    // Two unrelated fields may well have the same number.
                    boolean sharesAValue = doorValues.stream()
                            .filter(value ->
                                    sameName || doorField.matches(".*(key|lock).*") || !value.matches("[\\d.-]+"))
                            .anyMatch(keyValues::contains);
                    int likeness = (sharesAValue ? 2 : 0) + (sameName ? 1 : 0);
                    if (likeness > 0) {
                        byLikeness
                                .computeIfAbsent(likeness, key -> new ArrayList<>())
                                .add(new Pairing(keyField, doorField));
                    }
                }));
        return Optional.ofNullable(byLikeness.lastEntry())
                .map(Map.Entry::getValue)
                .filter(best -> best.size() == 1)
                .map(best -> best.get(0));
    }

    private Map<String, Set<String>> valuesByField(List<Thing> things) {
        Map<String, Set<String>> values = new HashMap<>(things.stream()
                .flatMap(KeyPairing::fields)
                .collect(Collectors.groupingBy(
                        field -> Words.fold(field.name()),
                        Collectors.mapping(field -> Thing.word(field.value()), Collectors.toSet()))));
        Set<String> sorts =
                things.stream().flatMap(thing -> sortOf(thing).stream()).collect(Collectors.toSet());
        if (!sorts.isEmpty()) {
            values.put(SORT, sorts);
        }
        return values;
    }

    /** The item that a thing's field names, which uses the field up. */
    private static Optional<String> take(Thing thing, String name) {
        if (name.equals(SORT)) {
            return sortOf(thing).map(KeyPairing::item);
        }
        Optional<Label> field = fields(thing)
                .filter(label -> Words.fold(label.name()).equals(name))
                .findFirst();
        field.ifPresent(thing.meaning()::use);
        return field.map(label -> item(Thing.word(label.value())));
    }

    /** The item of the game's own key that a door's field names, as {@code lockedWith: KeyA} does. */
    private Optional<String> takeKeyTile(Thing door) {
        for (Label field : fields(door).toList()) {
            Optional<Tile> key = lexicon.named(field.value())
                    .filter(tile ->
                            tile.look().shape() == Shape.KEY && tile.name().matches("key-."));
            if (key.isPresent()) {
                door.meaning().use(field);
                return key.map(tile -> tile.name().substring("key-".length()));
            }
        }
        return Optional.empty();
    }

    private static Stream<Label> fields(Thing thing) {
        return thing.meaning().unused.stream()
                .filter(label ->
                        label.kind() == Label.Kind.PROPERTY && !label.value().equals("true"))
                .filter(label -> Set.of(Label.Form.CLAIM, Label.Form.REMARK, Label.Form.ASIDE)
                        .contains(label.form()));
    }

    private static Optional<String> sortOf(Thing thing) {
        String sort = thing.noun().replaceFirst("-(key|door|gate|lock)$|^(key|door|gate|lock)-", "");
        return Optional.of(sort).filter(word -> !word.equals(thing.noun()) && !word.equals("small"));
    }

    /** A number or a keyword cannot name an item. */
    private static String item(String word) {
        try {
            return ClauseParser.amount(word).item();
        } catch (IllegalArgumentException e) {
            return "key-" + word;
        }
    }

    private static void add(Thing thing, String keyword, String item) {
        thing.meaning().clauses.add(keyword + " " + item);
        thing.meaning().sort = item.equals(PLAIN) ? "" : item.length() == 1 ? "key-" + item : item;
    }

    private boolean is(Thing thing, Role role, Shape builtIn) {
        Tile tile = thing.meaning().tile;
        return lexicon.is(role, tile)
                || (tile != null
                        && tile.look().shape() == builtIn
                        && !tile.glyphs().isEmpty());
    }

    private boolean hasSmallKeyFor(Thing door) {
        return !lexicon.is(Role.DOOR, door.meaning().tile)
                && keys.stream().anyMatch(key -> !lexicon.is(Role.KEY, key.meaning().tile));
    }

    private static boolean isIdle(Thing thing) {
        return !thing.meaning().acts();
    }

    /** A tile may be in many cells. */
    private static boolean isSeveral(List<Thing> things) {
        return things.size() > 1 || things.get(0).meaning().cells > 1;
    }

    private static LevelException askWhetherSpent(Thing door, String item) {
        String key = door.name().map(Label::key).orElse("door");
        return new LevelException(
                "several doors take " + Words.quote(item)
                        + ", so it matters whether a door uses its key up; give --legend '" + key
                        + "=door' if keys are kept, or '" + key + "=lock' if they are spent",
                door.location());
    }
}
