package dev.gridsolve.cli.format.translate;

import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.ClauseParser;
import dev.gridsolve.mechanics.Mechanics;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Matches keys to doors by a field that they share, such as a colour. */
final class KeyPairing {
    /** The item of keys and doors that have no such field. */
    private static final String PLAIN = "key";

    /** What a class says besides being a key or a door: the Red of a RedKey. */
    private static final String SORT = "";

    /** Stands for the field that an object's name is, where it says more than its class. */
    private static final String NAME = " ";

    /** Fields that may be for looks, or may as well tell which key fits. */
    private static final Pattern SORTING = Pattern.compile("id|type|kind|material|variant|number|index");

    private static final Pattern NUMBER = Pattern.compile("[\\d.-]+");

    private static final Pattern COLOUR =
            Pattern.compile("red|green|blue|yellow|orange|purple|pink|white|black|gold(en)?|silver|bronze");

    private record Pairing(String keyField, String doorField) {}

    private final Lexicon lexicon;
    private final List<Thing> keys;
    private final List<Thing> doors;

    /** The items that things need or spend already. */
    private final Set<String> asked;

    KeyPairing(Lexicon lexicon, List<Thing> things, ThingClauses behaviours) {
        this.lexicon = lexicon;
        asked = things.stream()
                .filter(thing -> lexicon.is(Role.DOOR, thing.meaning().tile))
                .flatMap(thing -> Mechanics.reads(behaviours.of(thing)).stream())
                .collect(Collectors.toSet());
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
                    .or(() -> takeWhatADoorNames(key))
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
                .filter(trait -> Lexicon.saysLocked(trait, value))
                .findFirst();
    }

    /**
     * The likeliest fields.
     *
     * @throws LevelException if several are as likely, and that may matter
     */
    private Optional<Pairing> pairing() {
        TreeMap<Integer, List<Pairing>> byLikeness = new TreeMap<>();
        Map<String, Set<String>> ofDoors = valuesByField(doors);
        valuesByField(keys)
                .forEach((keyField, keyValues) -> ofDoors.forEach((doorField, doorValues) -> {
                    Pairing pairing = new Pairing(keyField, doorField);
                    byLikeness
                            .computeIfAbsent(likeness(pairing, keyValues, doorValues), key -> new ArrayList<>())
                            .add(pairing);
                }));
        byLikeness.remove(0);
        if (byLikeness.isEmpty()) {
            return Optional.empty();
        }
        List<Pairing> best = byLikeness.lastEntry().getValue();
        if (best.stream().map(this::fits).distinct().count() > 1) {
            List<String> names = best.stream()
                    .flatMap(pair -> Stream.of(pair.keyField(), pair.doorField()))
                    .map(field -> field.isBlank() ? "their names" : Words.quote(field))
                    .distinct()
                    .toList();
            throw new LevelException(
                    "keys and doors may be matched by " + String.join(" or ", names)
                            + "; give --legend 'property:NAME=ignore' for those that do not say which key fits",
                    doors.get(0).location());
        }
        return Optional.of(best.get(0));
    }

    /** 0 for fields that are unrelated. One that is the same on all keys and doors goes after one that differs. */
    private int likeness(Pairing pairing, Set<String> keyValues, Set<String> doorValues) {
        String field = pairing.doorField();
        boolean sameName = pairing.keyField().equals(field);
        boolean speaksOfKeys = field.matches(".*(key|lock).*");
        boolean isTelling = speaksOfKeys
                || field.matches("|.*colou?r.*")
                || Stream.concat(keyValues.stream(), doorValues.stream()).allMatch(COLOUR.asMatchPredicate());
        // Two unrelated fields may well have the same number.
        boolean sharesAValue = doorValues.stream()
                .filter(value ->
                        sameName || speaksOfKeys || !NUMBER.matcher(value).matches())
                .anyMatch(keyValues::contains);
        boolean isLooks = !isTelling && !SORTING.matcher(field).matches() && Lexicon.isScenery(field);
        int rank;
        if (sharesAValue) {
            boolean differs = keyValues.size() > 1 || doorValues.size() > 1;
            rank = speaksOfKeys || (differs && !isLooks) ? 4 : 2;
        } else if (sameName && isTelling) {
            rank = 3;
        } else {
            // A key of weight 1 may well open a door of weight 50.
            boolean isMeasure =
                    !SORTING.matcher(field).matches() && doorValues.stream().allMatch(NUMBER.asMatchPredicate());
            rank = sameName && !isLooks && !isMeasure && !field.equals(NAME) ? 1 : 0;
        }
        return rank == 0 ? 0 : 8 * rank + (isTelling ? 4 : 0) + (sameName ? 2 : 0) + (field.equals(NAME) ? 0 : 1);
    }

    /** How the fields would group the keys and doors: for each, the first that has its value. */
    private List<Integer> fits(Pairing pairing) {
        List<Optional<String>> items = Stream.concat(
                        keys.stream().map(key -> valueOf(key, pairing.keyField())),
                        doors.stream().map(door -> valueOf(door, pairing.doorField())))
                .toList();
        return items.stream().map(items::indexOf).toList();
    }

    private Map<String, Set<String>> valuesByField(List<Thing> things) {
        Map<String, Set<String>> values = new TreeMap<>(things.stream()
                .flatMap(KeyPairing::fields)
                .collect(Collectors.groupingBy(
                        field -> Words.fold(field.name()),
                        Collectors.mapping(field -> Thing.word(field.value()), Collectors.toSet()))));
        Set<String> sorts =
                things.stream().flatMap(thing -> sortOf(thing).stream()).collect(Collectors.toSet());
        if (!sorts.isEmpty()) {
            values.put(SORT, sorts);
        }
        things.forEach(thing -> nameOf(thing)
                .ifPresent(name ->
                        values.computeIfAbsent(NAME, key -> new HashSet<>()).add(name)));
        return values;
    }

    /** The item that a thing's field names, which uses the field up. */
    private static Optional<String> take(Thing thing, String name) {
        Optional<String> value = valueOf(thing, name);
        field(thing, name).ifPresent(thing.meaning()::use);
        return value.map(KeyPairing::item);
    }

    private static Optional<String> valueOf(Thing thing, String name) {
        return switch (name) {
            case SORT -> sortOf(thing);
            case NAME -> nameOf(thing);
            default -> field(thing, name).map(label -> Thing.word(label.value()));
        };
    }

    private static Optional<Label> field(Thing thing, String name) {
        return fields(thing)
                .filter(label -> Words.fold(label.name()).equals(name))
                .findFirst();
    }

    /** The value of a key's field, if a door's own clause asks for it: {@code colour: red} and {@code needs: red}. */
    private Optional<String> takeWhatADoorNames(Thing key) {
        Optional<Label> field = fields(key)
                .filter(label -> asked.contains(Thing.word(label.value())))
                .findFirst();
        field.ifPresent(key.meaning()::use);
        return field.map(label -> Thing.word(label.value()));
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
        return Optional.of(withoutRole(thing.noun()))
                .filter(word -> !word.equals(thing.noun()) && !word.equals("small"));
    }

    /** A number in a name tells nothing, and a small key fits any lock whatever it is called. */
    private static Optional<String> nameOf(Thing thing) {
        Tile tile = thing.meaning().tile;
        return thing.meaning().labels.stream()
                .filter(label -> tile == null || tile.look().shape() != Shape.SMALL_KEY)
                .filter(label -> label.kind() == Label.Kind.OBJECT && label.form() == Label.Form.CAPTION)
                .map(label -> Thing.word(label.name()))
                .filter(name -> !name.equals(thing.noun()))
                .map(KeyPairing::withoutRole)
                .filter(name -> !name.matches("|.*\\d|key|door|gate|lock|small"))
                .findFirst();
    }

    private static String withoutRole(String name) {
        return name.replaceFirst("-(key|door|gate|lock)$|^(key|door|gate|lock)-", "");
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

    static LevelException askWhetherSpent(Thing door, String item) {
        String key = door.name().map(Label::key).orElse("door");
        return new LevelException(
                "several doors take " + Words.quote(item)
                        + ", so it matters whether a door uses its key up; give --legend '" + key
                        + "=door' if keys are kept, or '" + key + "=lock' if they are spent",
                door.location());
    }
}
