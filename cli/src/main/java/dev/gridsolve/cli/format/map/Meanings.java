package dev.gridsolve.cli.format.map;

import static dev.gridsolve.text.Words.quote;

import dev.gridsolve.level.Legend;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Setting;
import dev.gridsolve.level.Tile;
import dev.gridsolve.text.Values;
import dev.gridsolve.text.Words;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the tile that labels stand for: by the legend, or else by being named after it. */
final class Meanings {
    private static final Pattern MARKS = Pattern.compile("[\\s='\"\\p{C}_-]");

    private final Notation notation;
    private final Map<String, Legend.Entry> legend = new HashMap<>();

    Meanings(Notation notation, List<Setting> settings) {
        this.notation = notation;
        List<String> kinds =
                Arrays.stream(Label.Kind.values()).map(Values::spell).toList();
        for (Legend.Entry entry : Legend.entries(notation, settings)) {
            String key = fold(entry.key());
            String kind = key.substring(0, Math.max(0, key.indexOf(':')));
            if (!kind.isEmpty() && !kinds.contains(kind)) {
                throw new LevelException(
                        "a legend cannot go by " + quote(kind) + Words.suggestion(kind, kinds) + "; it can go by "
                                + String.join(", ", kinds),
                        entry.location());
            }
            legend.put(key, entry);
        }
    }

    /** Whether the legend leaves out the whole layer, whatever is on it. */
    boolean ignores(Layer layer) {
        Legend.Entry entry = entryFor(layer.labels());
        return entry != null && entry.tile() == null;
    }

    /** What a brush draws on a layer. What is ignored draws the ground, which covers nothing. */
    Optional<Tile> of(Brush brush, Layer layer) {
        return of(brush.labels()).or(() -> of(layer.labels())).map(tile -> brush.orient(tile, notation));
    }

    /** The tile that a word names, in the singular or the plural. */
    Optional<Tile> named(String word) {
        String lower = word.strip().toLowerCase(Locale.ROOT);
        String otherNumber = lower.endsWith("s") ? lower.substring(0, lower.length() - 1) : lower + "s";
        return Stream.of(word.strip(), otherNumber, lower.replaceFirst("ies$", "y"), lower.replaceFirst("es$", ""))
                .flatMap(name -> notation.tileCalled(name).stream())
                .findFirst();
    }

    /** A layer that is misspelt in the legend would otherwise keep the meaning of its own name. */
    void refuseMisspeltLayers(List<Layer> layers) {
        List<Label> labels = layers.stream()
                .flatMap(layer -> layer.labels().stream())
                .filter(label -> label.kind() == Label.Kind.LAYER)
                .toList();
        List<String> unnamed = labels.stream()
                .filter(label -> entryFor(List.of(label)) == null)
                .map(Label::name)
                .toList();
        legend.forEach((key, entry) -> {
            boolean unused = key.matches("layer:\\D*")
                    && labels.stream().noneMatch(label -> fold(label.key()).equals(key));
            String name = entry.key().substring(entry.key().indexOf(':') + 1);
            String suggestion = unused ? Words.suggestion(name, unnamed) : "";
            if (!suggestion.isEmpty()) {
                throw new LevelException("the map has no layer " + quote(name) + suggestion, entry.location());
            }
        });
    }

    private Optional<Tile> of(List<Label> labels) {
        Legend.Entry entry = entryFor(labels);
        if (entry != null) {
            return Optional.of(Objects.requireNonNullElse(entry.tile(), notation.ground()));
        }
        return labels.stream()
                .filter(label -> !label.word().isEmpty())
                .flatMap(label -> named(label.word()).stream())
                .findFirst();
    }

    /** A key may leave out its kind, if what is left is a word or a number. */
    private Legend.@Nullable Entry entryFor(List<Label> labels) {
        for (Label label : legend.isEmpty() ? List.<Label>of() : labels) {
            Legend.Entry entry = legend.get(fold(Values.spell(label.kind()) + ":" + label.name()));
            String bare = label.word().isEmpty() ? label.name() : label.word();
            entry = entry != null || bare.contains(":") ? entry : legend.get(fold(bare));
            if (entry != null) {
                return entry;
            }
        }
        return null;
    }

    private static String fold(String key) {
        return MARKS.matcher(key).replaceAll("").toLowerCase(Locale.ROOT);
    }
}
