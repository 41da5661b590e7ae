package dev.gridsolve.level;

import static dev.gridsolve.text.Words.quote;

import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads and writes the value of a {@code legend} option: {@code B=wall G=coin "layer:Hidden traps"=ignore}. */
public final class Legend {
    /** Stands in for a tile's name to say that something does not matter. */
    public static final String IGNORE = "ignore";

    /**
     * One meaning.
     *
     * @param key a glyph, the text of a cell, or something that an editor's map holds
     * @param tile null for {@link #IGNORE}
     * @param location the header line that gave it, if one did
     */
    public record Entry(
            String key, @Nullable Tile tile, @Nullable Location location) {}

    /** An entry before its tile is looked up, which may not be defined yet. */
    record Written(String key, String tileName) {}

    private final Setting setting;
    private final String text;
    private int at;

    private Legend(Setting setting) {
        this.setting = setting;
        this.text = setting.value();
    }

    /**
     * The entries of those settings that are legends, in order. A later entry wins over an earlier one. They can name
     * a level's own tiles if the notation is {@link Blueprint#notation()} or comes from {@link Notation#defining}.
     *
     * @throws LevelException for an entry that is malformed or names no tile
     */
    public static List<Entry> entries(Notation notation, List<Setting> settings) {
        List<Entry> entries = new ArrayList<>();
        for (Setting setting : settings) {
            for (Written entry : read(setting)) {
                String name = entry.tileName;
                Tile tile = notation.tileCalled(name).orElse(null);
                if (tile == null && !name.equalsIgnoreCase(IGNORE)) {
                    throw new LevelException(
                            "the legend gives " + quote(entry.key) + " the unknown tile " + quote(name)
                                    + Words.suggestion(name, notation.tileNames()) + "; the tiles are "
                                    + notation.describeTiles(),
                            setting.location());
                }
                entries.add(new Entry(entry.key, tile, setting.location()));
            }
        }
        return entries;
    }

    /** The entries of a setting, if it is a legend. */
    static List<Written> read(Setting setting) {
        List<Written> entries = new ArrayList<>();
        Legend legend = new Legend(setting);
        while (setting.name().equalsIgnoreCase(Notation.LEGEND.name()) && legend.skipSpaces()) {
            entries.add(new Written(legend.key(), legend.name()));
        }
        return entries;
    }

    /** An entry as a user would write it. */
    public static String spell(String key, String tileName) {
        boolean plain = !key.contains(" ") && key.indexOf('=', 1) < 0;
        return (plain ? key : '"' + key + '"') + "=" + tileName;
    }

    private String name() {
        skipSpaces();
        int start = at;
        while (at < text.length() && " \t,;".indexOf(text.charAt(at)) < 0) {
            at++;
        }
        // Passes the space, comma or semicolon that ends the entry.
        return text.substring(start, at++);
    }

    /** Reads up to and past the equals sign. The first character is part of the key whatever it is. */
    private String key() {
        int start = at;
        char first = text.charAt(start);
        boolean opensQuote = (first == '"' || first == '\'') && !text.startsWith("=", start + 1);
        int closingQuote = opensQuote ? text.indexOf(first + "=", start + 2) : -1;
        if (closingQuote >= 0) {
            at = closingQuote + 2;
            return text.substring(start + 1, closingQuote);
        }
        int equals = text.indexOf('=', start + 1);
        String key = equals < 0 ? "" : text.substring(start, equals).strip();
        if (key.isEmpty() || key.contains(" ")) {
            throw new LevelException(
                    "the legend cannot have " + quote(text.substring(start))
                            + "; it takes GLYPH=TILE, as in B=wall, with quotes round a key that has spaces",
                    setting.location());
        }
        at = equals + 1;
        return key.equalsIgnoreCase("space") ? " " : key;
    }

    /** Whether anything is left. */
    private boolean skipSpaces() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at < text.length();
    }
}
