package dev.gridsolve.cli.format.map;

import dev.gridsolve.level.Legend;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Collects what is drawn but has no meaning, and drafts the legend that would give it one. */
final class Leftovers {
    private static final int MOST_ENTRIES = 40;

    /** Up to this many nameless tiles on a map's only layer are listed one by one. */
    private static final int FEW_TILES = 12;

    /** Only for the draft. A guess is never acted on. */
    private static final Map<String, String> USUAL_WORDS = Map.of(
            "player",
            "start",
            "hero",
            "start",
            "spawn",
            "start",
            "goal",
            "exit",
            "finish",
            "exit",
            "collision",
            "wall",
            "collisions",
            "wall",
            "solid",
            "wall",
            "collides",
            "wall");

    private record Leftover(Layer layer, Brush brush, Location location) {}

    private final Meanings meanings;
    private final Notation notation;
    private final List<Leftover> leftovers = new ArrayList<>();

    /** Layers with something on them that ignoring the whole layer would drop. */
    private final Set<Layer> mixedLayers = Collections.newSetFromMap(new IdentityHashMap<>());

    Leftovers(Meanings meanings, Notation notation) {
        this.meanings = meanings;
        this.notation = notation;
    }

    /** What the brush draws; the ground for now if it is left over. */
    Tile resolve(Brush brush, Layer layer, Location location) {
        Optional<Tile> tile = meanings.of(brush, layer);
        if (tile.isPresent() || brush.labels().stream().anyMatch(Label::isNaming)) {
            mixedLayers.add(layer);
        }
        if (tile.isEmpty()) {
            leftovers.add(new Leftover(layer, brush, location));
        }
        return tile.orElse(notation.ground());
    }

    void requireNone(List<Layer> layers) {
        if (leftovers.isEmpty()) {
            return;
        }
        boolean oneTileLayer =
                layers.stream().filter(layer -> !layer.patches().isEmpty()).count() == 1;
        boolean byTile = oneTileLayer && leftovers.size() <= FEW_TILES;
        Map<String, String> draft = new LinkedHashMap<>();
        for (Leftover leftover : leftovers) {
            Label label = keyFor(leftover, byTile);
            draft.computeIfAbsent(
                    label.key(),
                    key -> guess(label).or(() -> guess(leftover.layer())).orElse(Legend.IGNORE));
        }
        String legend = draft.entrySet().stream()
                .limit(MOST_ENTRIES)
                .map(entry -> entry.getKey() + "=" + entry.getValue())
                .collect(Collectors.joining(" "));
        String more = draft.size() > MOST_ENTRIES ? " (and " + (draft.size() - MOST_ENTRIES) + " more)" : "";
        throw new LevelException(
                "the map draws things that are not named after a tile; say what each is: --legend '" + legend + "'"
                        + more + "; the tiles are " + notation.describeTiles(),
                leftovers.get(0).location());
    }

    /** Its own name if it has one; else its layer, unless that would catch what has a meaning too; else its id. */
    private Label keyFor(Leftover leftover, boolean byTile) {
        Layer layer = leftover.layer();
        List<Label> labels = leftover.brush().labels();
        boolean listed = byTile && !layer.patches().isEmpty() && guess(layer).isEmpty();
        boolean wholeLayer = !mixedLayers.contains(layer) && !layer.name().isEmpty() && !listed;
        Label layerLabel = new Label(Label.Kind.LAYER, layer.name(), layer.name());
        return labels.stream()
                .filter(Label::isNaming)
                .min(Comparator.comparing(Leftovers::describesOneThing))
                .or(() -> wholeLayer ? Optional.of(layerLabel) : idOf(labels))
                .orElse(layerLabel);
    }

    /** A name or a flag makes a poorer key than a class, which covers all of its sort. */
    private static boolean describesOneThing(Label label) {
        return label.kind() == Label.Kind.OBJECT
                || (label.kind() == Label.Kind.PROPERTY && !label.name().contains(":"));
    }

    private static Optional<Label> idOf(List<Label> labels) {
        return labels.stream()
                .filter(label -> label.kind() == Label.Kind.TILE || label.kind() == Label.Kind.VALUE)
                .findFirst()
                .or(() -> labels.stream()
                        .filter(label -> label.kind() == Label.Kind.OBJECT)
                        .findFirst());
    }

    private Optional<String> guess(Layer layer) {
        return guess(new Label(Label.Kind.LAYER, layer.name(), layer.name()));
    }

    /** Goes by the last word: "Player death zones" are no start, but "Moving platforms" hold. */
    private Optional<String> guess(Label label) {
        List<String> words = Arrays.asList(label.word().split("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})"));
        String last = words.isEmpty() ? "" : words.get(words.size() - 1).toLowerCase(Locale.ROOT);
        return meanings.named(USUAL_WORDS.getOrDefault(last, last))
                .or(() -> firstTile(name -> name.startsWith(last.replaceFirst("s$", "") + "-")))
                .or(() -> firstTile(name -> last.length() > 1 && name.endsWith("-" + last)))
                .map(Tile::name);
    }

    private Optional<Tile> firstTile(Predicate<String> nameTest) {
        return notation.tiles().stream()
                .filter(tile -> nameTest.test(tile.name()))
                .findFirst();
    }
}
