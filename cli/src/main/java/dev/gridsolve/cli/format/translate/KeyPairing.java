package dev.gridsolve.cli.format.translate;

import static dev.gridsolve.text.Words.quote;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.ClauseParser;
import dev.gridsolve.mechanics.Mechanics;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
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
    private static final String NAME = "#";

    /** Fields that may be for looks, or may as well tell which key fits. */
    private static final Pattern SORTING = Pattern.compile("id|type|kind|material|variant|number|index");

    private static final Pattern NUMBER = Pattern.compile("[\\d.-]+");

    private static final Pattern COLOUR =
            Pattern.compile("red|green|blue|yellow|orange|purple|pink|white|black|gold(en)?|silver|bronze");

    private record Pairing(String keyField, String doorField, int likeness) {}

    private final Lexicon lexicon;
    private final List<Thing> keys;
    private final List<Thing> doors;

    /** The items that things need or spend already. */
    private final Set<String> asked;

    KeyPairing(Lexicon lexicon, List<Thing> things, TileDefinitions tiles) {
        this.lexicon = lexicon;
        asked = things.stream()
                .filter(thing -> thing.is(Role.DOOR))
                .flatMap(thing -> Mechanics.reads(tiles.behaviourOf(thing)).stream())
                .collect(Collectors.toSet());
        keys = things.stream()
                .filter(thing -> is(thing, Role.KEY, Shape.SMALL_KEY) && !thing.acts())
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
                    .or(() -> Optional.of(PLAIN).filter(item -> key.is(Role.KEY)))
                    .ifPresent(item -> given.put(key, item));
        }
        boolean hasSmallKeys = keys.stream().anyMatch(key -> !key.is(Role.KEY));
        Map<String, List<Thing>> doorsByItem = new LinkedHashMap<>();
        for (Thing door : doors) {
            boolean isUnlocked =
                    !door.unused(label -> Lexicon.saysLocked(label, "false")).isEmpty();
            if (isUnlocked && door.is(Role.DOOR)) {
                door.whenIdle = lexicon.ground();
            }
            boolean takesAnyKey =
                    !isUnlocked && given.containsValue(PLAIN) && !door.acts() && (door.is(Role.DOOR) || !hasSmallKeys);
            takeKeyTile(door)
                    .or(() -> pairing.flatMap(pair -> take(door, pair.doorField())))
                    .or(() -> Optional.of(PLAIN).filter(item -> takesAnyKey))
                    .ifPresent(item -> doorsByItem
                            .computeIfAbsent(item, key -> new ArrayList<>())
                            .add(door));
        }
        given.forEach((key, item) -> {
            // A key that nothing tells from others and that opens nothing is likely meant for another tile.
            if (!item.equals(PLAIN) || doorsByItem.containsKey(PLAIN) || key.isFromLegend) {
                key.tile = Role.KEY.tile;
                add(key, "gives", item);
            }
        });
        doorsByItem.forEach((item, opened) -> opened.forEach(door -> {
            // A tile may be in many cells.
            boolean isSeveral = opened.size() > 1 || door.cells > 1;
            boolean isLock = !door.is(Role.DOOR);
            if (!isLock && !door.isFromLegend && given.containsValue(item) && isSeveral) {
                throw askWhetherSpent(door, item);
            }
            door.tile = Role.DOOR.tile;
            add(door, isLock ? "spends" : "needs", item);
        }));
        doors.forEach(door -> door.unused.removeIf(label -> door.acts() && Lexicon.saysLocked(label, "true")));
    }

    /**
     * The likeliest fields.
     *
     * @throws LevelException if several are as likely, and that may matter
     */
    private Optional<Pairing> pairing() {
        List<Pairing> all = new ArrayList<>();
        Map<String, Set<String>> ofDoors = valuesByField(doors);
        valuesByField(keys)
                .forEach((keyField, keyValues) -> ofDoors.forEach((doorField, doorValues) -> all.add(
                        new Pairing(keyField, doorField, likeness(keyField, keyValues, doorField, doorValues)))));
        int most = all.stream().mapToInt(Pairing::likeness).max().orElse(0);
        List<Pairing> best =
                all.stream().filter(pair -> most > 0 && pair.likeness() == most).toList();
        if (best.stream().map(this::fits).distinct().count() > 1) {
            List<String> names = best.stream()
                    .flatMap(pair -> Stream.of(pair.keyField(), pair.doorField()))
                    .map(field -> Set.of(SORT, NAME).contains(field) ? "their names" : quote(field))
                    .distinct()
                    .toList();
            throw doors.get(0)
                    .error("keys and doors may be matched by " + String.join(" or ", names)
                            + "; give --legend 'property:NAME=ignore' for those that do not say which key fits");
        }
        return best.stream().findFirst();
    }

    /** 0 for fields that are unrelated. One that is the same on all keys and doors goes after one that differs. */
    private static int likeness(String keyField, Set<String> keyValues, String field, Set<String> doorValues) {
        boolean sameName = keyField.equals(field);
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
                        keys.stream().map(key -> field(key, pairing.keyField())),
                        doors.stream().map(door -> field(door, pairing.doorField())))
                .map(field -> field.map(KeyPairing::valueOf))
                .toList();
        return items.stream().map(items::indexOf).toList();
    }

    private static Map<String, Set<String>> valuesByField(List<Thing> things) {
        return things.stream()
                .flatMap(KeyPairing::fields)
                .collect(groupingBy(
                        field -> Words.fold(field.name()), TreeMap::new, mapping(KeyPairing::valueOf, toSet())));
    }

    /** The item that a thing's field names, which uses the field up. */
    private static Optional<String> take(Thing thing, String name) {
        Optional<Label> field = field(thing, name);
        field.ifPresent(thing::use);
        return field.map(KeyPairing::valueOf).map(KeyPairing::item);
    }

    private static Optional<Label> field(Thing thing, String name) {
        return fields(thing)
                .filter(label -> Words.fold(label.name()).equals(name))
                .findFirst();
    }

    private static String valueOf(Label field) {
        return Thing.word(field.value());
    }

    /** The value of a key's field, if a door's own clause asks for it: {@code colour: red} and {@code needs: red}. */
    private Optional<String> takeWhatADoorNames(Thing key) {
        Optional<Label> field = key.unused(label -> isField(label) && asked.contains(valueOf(label))).stream()
                .findFirst();
        field.ifPresent(key::use);
        return field.map(KeyPairing::valueOf);
    }

    /** The item of the game's own key that a door's field names, as {@code lockedWith: KeyA} does. */
    private Optional<String> takeKeyTile(Thing door) {
        for (Label field : door.unused(KeyPairing::isField)) {
            Optional<Tile> key = lexicon.named(field.value())
                    .filter(tile ->
                            tile.look().shape() == Shape.KEY && tile.name().matches("key-."));
            if (key.isPresent()) {
                door.use(field);
                return key.map(tile -> tile.name().substring("key-".length()));
            }
        }
        return Optional.empty();
    }

    private static boolean isField(Label label) {
        return label.isProperty()
                && !label.value().equals("true")
                && Set.of(Label.Form.CLAIM, Label.Form.REMARK, Label.Form.ASIDE).contains(label.form());
    }

    /** A number in a name tells nothing, and a small key fits any lock whatever it is called. */
    private static Stream<Label> fields(Thing thing) {
        List<Label> fields = new ArrayList<>(thing.unused(KeyPairing::isField));
        String sort = withoutRole(thing.noun());
        if (!sort.equals(thing.noun()) && !sort.equals("small")) {
            fields.add(new Label(Label.Kind.PROPERTY, SORT, sort, Label.Form.ID));
        }
        thing.labels.stream()
                .filter(label ->
                        label.kind() == Label.Kind.OBJECT && label.isCaption() && !thing.looksLike(Shape.SMALL_KEY))
                .map(label -> Thing.word(label.name()))
                .filter(name -> !name.equals(thing.noun()))
                .map(KeyPairing::withoutRole)
                .filter(name -> !name.matches("|.*\\d|key|door|gate|lock|small"))
                .forEach(name -> fields.add(new Label(Label.Kind.PROPERTY, NAME, name, Label.Form.ID)));
        return fields.stream();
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
        thing.clauses.add(keyword + " " + item);
        thing.sort = item.equals(PLAIN) ? "" : item.length() == 1 ? "key-" + item : item;
    }

    private static boolean is(Thing thing, Role role, Shape builtIn) {
        return thing.is(role)
                || (thing.looksLike(builtIn)
                        && !requireNonNull(thing.tile).glyphs().isEmpty());
    }

    static LevelException askWhetherSpent(Thing door, String item) {
        String key = door.name().map(Label::key).orElse("door");
        return door.error("several doors take " + quote(item)
                + ", so it matters whether a door uses its key up; give --legend '" + key
                + "=door' if keys are kept, or '" + key + "=lock' if they are spent");
    }
}
