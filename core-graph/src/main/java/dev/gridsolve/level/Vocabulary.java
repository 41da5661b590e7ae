package dev.gridsolve.level;

import dev.gridsolve.level.rows.Alphabet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What may be written in one level's cells: the game's glyphs, its tiles' names, and the keys of the legend. */
final class Vocabulary implements Alphabet {
    private final Notation notation;
    private final Map<String, Legend.Entry> legend = new HashMap<>();

    Vocabulary(Notation notation, List<Setting> settings) {
        this.notation = notation;
        for (Legend.Entry entry : Legend.entries(notation, settings)) {
            legend.put(entry.key(), entry);
        }
    }

    Notation notation() {
        return notation;
    }

    /** Takes the keys of a legend for glyphs, before all tiles are defined. Until then they stand for the ground. */
    void learn(Setting setting) {
        for (String key : Legend.keys(notation, setting)) {
            legend.put(key, new Legend.Entry(key, null, setting.location()));
        }
    }

    Collection<Legend.Entry> legend() {
        return legend.values();
    }

    @Override
    public boolean hasFloors() {
        return notation.hasFloors();
    }

    @Override
    public boolean isGlyph(char character) {
        return notation.drawnBy(character) != null || (!legend.isEmpty() && named(String.valueOf(character)) != null);
    }

    @Override
    public boolean isCell(String text) {
        return text.codePointCount(0, text.length()) <= 1 || meaning(text) != null;
    }

    /** The tile that the legend gives. */
    @Nullable
    Tile named(String symbol) {
        Legend.Entry entry = legend.isEmpty() ? null : legend.get(symbol);
        if (entry == null) {
            return null;
        }
        return entry.tile() == null ? notation.ground() : entry.tile();
    }

    /** The tile that a glyph or a cell's text stands for, before the game's dialect has its say. */
    @Nullable
    Tile meaning(String symbol) {
        Tile named = named(symbol);
        if (named != null) {
            return named;
        }
        if (symbol.length() != 1) {
            return notation.tileCalled(symbol).orElse(null);
        }
        Tile drawn = notation.drawnBy(symbol.charAt(0));
        return drawn == null && symbol.equals(" ") ? notation.ground() : drawn;
    }
}
