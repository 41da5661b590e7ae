package dev.gridsolve.cli.format.map;

import dev.gridsolve.text.Values;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * One thing that an editor says about what is drawn, as a legend spells it: {@code class:door}, {@code tile:12}, {@code
 * property:type:gem}.
 *
 * @param name what follows the kind
 * @param word what it calls the thing, which may be the name of one of the game's tiles; empty if it calls it nothing
 */
public record Label(Kind kind, String name, String word) {
    /** Properties whose value says what a thing is. Others, such as the key that opens a door, speak of something else. */
    private static final Set<String> NAMING_PROPERTIES = Set.of("type", "class", "kind", "tile", "role");

    /** What a legend can go by. */
    public enum Kind {
        OBJECT,
        PROPERTY,
        CLASS,
        ENTITY,
        TAG,
        VALUE,
        TILE,
        TILESET,
        LAYER
    }

    /** A name that the map's author chose; nothing if that is empty. */
    public static List<Label> named(Kind kind, String name) {
        return name.isEmpty() ? List.of() : List.of(new Label(kind, name, name));
    }

    /** A label that only a legend gives a meaning. */
    public static Label id(Kind kind, String name) {
        return new Label(kind, name, "");
    }

    /** A property that is true goes by its name, and one that is false is not there. {@code cost: 5} is {@code cost-5}. */
    public static List<Label> property(String name, String value) {
        if (value.isEmpty() || value.equals("false")) {
            return List.of();
        }
        if (value.equals("true")) {
            return named(Kind.PROPERTY, name);
        }
        boolean names = NAMING_PROPERTIES.contains(name.toLowerCase(Locale.ROOT));
        boolean counts = value.chars().allMatch(digit -> digit >= '0' && digit <= '9');
        String word = names ? value : counts ? name + "-" + value : "";
        return List.of(new Label(Kind.PROPERTY, name + ":" + value, word), id(Kind.PROPERTY, name));
    }

    /** Whether this says what the thing is, and so is the best key to offer for a legend. */
    boolean isNaming() {
        int colon = name.indexOf(':');
        return !word.isEmpty()
                && (kind != Kind.PROPERTY
                        || colon < 0
                        || name.substring(colon + 1).equals(word));
    }

    /** As a legend's key, without anything that a shell or the legend would need quoted. */
    String key() {
        return Values.spell(kind) + ":" + name.replaceAll("[\\s='\"\\p{C}]", "_");
    }
}
