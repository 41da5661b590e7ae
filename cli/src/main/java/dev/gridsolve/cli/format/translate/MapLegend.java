package dev.gridsolve.cli.format.translate;

import static dev.gridsolve.text.Words.quote;
import static java.util.Objects.requireNonNull;

import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.level.Legend;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Setting;
import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.text.Values;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Matches a legend's keys to labels, and remembers which found nothing. */
final class MapLegend {
    private static final Pattern MARKS = Pattern.compile("[\\s='\"\\p{C}_-]");
    private static final String THE_REST = "*";
    private static final List<String> KINDS =
            Arrays.stream(Label.Kind.values()).map(Values::spell).toList();

    /** How much of a thing an entry speaks of, the most first. */
    enum Reach {
        /** One object, by its id. */
        OBJECT,
        /** What a thing is, by several of its labels. */
        JOINED,
        /** What it is, by its name or the value of a property. */
        NAME,
        /** What it is, by its class. */
        CLASS,
        /** One tile, by its id. */
        TILE,
        /** Only one of its traits. */
        TRAIT
    }

    /**
     * An entry that matches a thing.
     *
     * @param tile null if it says to ignore
     */
    record Match(List<Label> labels, Reach reach, @Nullable Tile tile) {
        Label label() {
            return labels.get(0);
        }
    }

    /** The game's tiles, and what else an entry can name. */
    private final Notation answers;

    private final Map<String, Legend.Entry> entries = new LinkedHashMap<>();

    /** The keys of several parts, those of the most first. */
    private final List<String> joinedKeys;

    private final Set<String> usedKeys = new HashSet<>();
    private final Set<Label> unmatched = new LinkedHashSet<>();

    MapLegend(Lexicon lexicon, List<Setting> settings) {
        Notation notation = lexicon.notation();
        Tile undecided = Tile.of(DraftLegend.UNDECIDED, "", Shape.TOKEN);
        answers = Notation.builder(notation.ground())
                .tiles(notation.tiles().subList(1, notation.tiles().size()))
                .family(name -> name.equals(undecided.name())
                        ? Optional.of(undecided)
                        : notation.tile(name).or(() -> lexicon.placeholder(name)))
                .build();
        for (Legend.Entry entry : Legend.entries(answers, settings)) {
            requireKnownKind(entry);
            entries.put(fold(entry.key()), entry);
        }
        for (Legend.Entry entry : entries.values()) {
            if (undecided.equals(entry.tile())) {
                throw new LevelException(
                        "the legend still has ? for " + quote(entry.key()) + "; put a tile there, or ignore",
                        entry.location());
            }
        }
        joinedKeys = entries.keySet().stream()
                .filter(key -> key.indexOf('+') > 0)
                .sorted(Comparator.comparingInt(key -> -parts(key).size()))
                .toList();
    }

    /** A world has one legend, so one of its levels must not overrule another. */
    void refuseDisagreement(List<Setting> ofLevels) {
        Map<String, Legend.Entry> seen = new HashMap<>();
        for (Legend.Entry entry : Legend.entries(answers, ofLevels)) {
            Legend.Entry other = seen.put(fold(entry.key()), entry);
            if (other != null
                    && !Objects.equals(other.tile(), entry.tile())
                    && !Objects.equals(other.location(), entry.location())) {
                throw new LevelException(
                        "another level's legend gives " + quote(entry.key())
                                + " another meaning, and a world has one legend; make them agree, or give --no-world",
                        entry.location());
            }
        }
    }

    /** The entries that name any of a thing's labels, those of the most reach first. */
    List<Match> matches(List<Label> labels) {
        List<Match> matches = new ArrayList<>();
        for (String key : joinedKeys) {
            List<Label> parts = parts(key).stream()
                    .flatMap(part ->
                            labels.stream().filter(label -> isPart(part, label)).limit(1))
                    .toList();
            if (parts.size() == parts(key).size()) {
                matches.add(new Match(parts, Reach.JOINED, use(key)));
            }
        }
        // Most maps have no legend, and spelling the keys of 20,000 objects takes a tenth of a run.
        for (Label label : entries.isEmpty() ? List.<Label>of() : labels) {
            keys(label).stream()
                    .filter(entries::containsKey)
                    .findFirst()
                    .ifPresentOrElse(key -> matches.add(match(key, label)), () -> unmatched.add(label));
        }
        matches.sort(Comparator.comparing(Match::reach));
        return matches;
    }

    /** The entry such as {@code property:*} or {@code *} that takes a label which nothing else explains. */
    Optional<Legend.Entry> fallback(Label label) {
        return Optional.ofNullable(
                entries.getOrDefault(Values.spell(label.kind()) + ":" + THE_REST, entries.get(THE_REST)));
    }

    /** Whether such an entry says to ignore it. */
    boolean waives(Label label) {
        return fallback(label).filter(entry -> entry.tile() == null).isPresent();
    }

    /** The tile that such an entry gives it. */
    Optional<Tile> fallbackTile(Label label) {
        return fallback(label).map(Legend.Entry::tile);
    }

    /** What is misspelt in the legend would otherwise keep the meaning of its own name, or of its layer. */
    void refuseMisspeltKeys() {
        entries.forEach((key, entry) -> {
            if (usedKeys.contains(key) || key.endsWith(THE_REST)) {
                return;
            }
            for (String part : parts(entry.key())) {
                String suggestion = suggestion(part);
                if (!suggestion.isEmpty()) {
                    throw new LevelException(
                            "the legend has " + quote(part) + ", which the map does not" + suggestion,
                            entry.location());
                }
            }
        });
    }

    private String suggestion(String key) {
        String kind = kindOf(key);
        boolean hasKind = KINDS.contains(kind);
        String name = hasKind ? key.substring(key.indexOf(':') + 1) : key;
        List<String> names = new ArrayList<>();
        for (Label label : unmatched) {
            if (isPart(fold(key), label)) {
                return "";
            }
            if (!hasKind || Values.spell(label.kind()).equals(kind)) {
                names.addAll(List.of(label.name(), label.noun(), label.name() + ":" + label.value()));
            }
        }
        // One legend serves many levels, so KeyB may well be missing from a level that has KeyA, and Stars
        // from one that has a start.
        names.removeIf(other -> stem(other).equals(stem(name)) || fold(other).equals("start"));
        return Words.suggestion(name, names);
    }

    private static String stem(String name) {
        return fold(Words.hyphenate(name).replaceAll("\\d|-\\p{L}$", ""));
    }

    private Match match(String key, Label label) {
        Tile tile = use(key);
        boolean byValue = valueKeys(label).contains(key);
        Reach reach = switch (label.kind()) {
            case PROPERTY -> byValue && (tile != null || !label.isTrait()) ? Reach.NAME : Reach.TRAIT;
            case SHAPE -> Reach.TRAIT;
            case OBJECT -> label.isId() ? Reach.OBJECT : Reach.NAME;
            case TILE, VALUE -> label.isId() ? Reach.TILE : Reach.CLASS;
            default -> Reach.CLASS;
        };
        return new Match(List.of(label), reach, tile);
    }

    private @Nullable Tile use(String key) {
        usedKeys.add(key);
        return requireNonNull(entries.get(key)).tile();
    }

    /** A key may leave out its kind, if what is left is a word or a number. */
    private static List<String> keys(Label label) {
        List<String> keys = new ArrayList<>(valueKeys(label));
        if (!label.value().equals("false")) {
            String owner = label.isProperty() ? label.name().split("\\.", 2)[0] : label.name();
            for (String name : List.of(label.name(), label.member(), owner)) {
                keys.add(Values.spell(label.kind()) + ":" + fold(name));
                if (!name.contains(":")) {
                    keys.add(fold(name));
                }
            }
        }
        if (label.kind() == Label.Kind.SHAPE) {
            keys.add("shape:" + THE_REST);
        }
        return keys;
    }

    private static List<String> valueKeys(Label label) {
        if (!label.isProperty()) {
            return List.of();
        }
        return List.of(
                fold("property:" + label.name() + ":" + label.value()),
                fold("property:" + label.member() + ":" + label.value()),
                fold(label.isTrait() ? label.member() + label.value() : label.value()));
    }

    /** In a joined key, a property needs no kind even with its value. */
    private static boolean isPart(String part, Label label) {
        List<String> keys = keys(label);
        return keys.contains(part) || keys.contains("property:" + part);
    }

    private static List<String> parts(String key) {
        return List.of(key.split("\\+", -1));
    }

    private static void requireKnownKind(Legend.Entry entry) {
        String kind = kindOf(parts(entry.key()).get(0));
        if (!kind.isEmpty() && !KINDS.contains(kind)) {
            throw new LevelException(
                    "a legend cannot go by " + quote(kind) + Words.suggestion(kind, KINDS) + "; it can go by "
                            + String.join(", ", KINDS),
                    entry.location());
        }
    }

    /** What is before the colon, if there is one. */
    private static String kindOf(String key) {
        return fold(key.substring(0, Math.max(0, key.indexOf(':'))));
    }

    private static String fold(String key) {
        return MARKS.matcher(key).replaceAll("").toLowerCase(Locale.ROOT);
    }
}
