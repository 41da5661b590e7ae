package dev.gridsolve.cli.format.translate;

import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.cli.format.map.MapObject;
import dev.gridsolve.cli.format.map.Stamp;
import dev.gridsolve.level.Location;
import dev.gridsolve.text.Words;
import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An object, or a kind of tile on one layer, with what it means.
 *
 * @param object null for a tile
 */
record Thing(Stamp stamp, @Nullable MapObject object, Meaning meaning, Location location) {
    /** The label that best says what it is: its class, else what else names it or its layer. */
    Optional<Label> name() {
        Optional<Label> name = Optional.empty();
        for (Meaning owner = meaning; owner != null && name.isEmpty(); owner = owner.around) {
            name = owner.labels.stream()
                    .filter(label -> !label.isTrait() && label.form() != Label.Form.ID)
                    .min(Comparator.comparing((Label label) -> label.form() == Label.Form.CAPTION)
                            .thenComparing(label -> label.kind() == Label.Kind.PROPERTY));
        }
        return name;
    }

    /** What answers call it. */
    String noun() {
        return name().map(label -> word(label.noun()))
                .filter(word -> !word.isEmpty())
                .orElse("thing");
    }

    /** A name as a tile or an item can have it. */
    static String word(String name) {
        return Words.hyphenate(name).replaceAll("[^\\p{L}\\d]+", "-").replaceAll("^-|-$", "");
    }
}
