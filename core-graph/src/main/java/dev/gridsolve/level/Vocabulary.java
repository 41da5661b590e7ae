package dev.gridsolve.level;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What may be written in one level's cells: the game's glyphs, its tiles' names, and the keys of the legend. */
final class Vocabulary {
    private final Notation notation;
    private final List<Legend.Entry> overrides;
    private final Map<String, Legend.Entry> legend = new HashMap<>();

    Vocabulary(Notation notation, List<Setting> overrides) {
        this.notation = notation;
        this.overrides = Legend.entries(notation, overrides);
        put(this.overrides);
    }

    Notation notation() {
        return notation;
    }

    /** Takes in a header line, if it is a legend. */
    void learn(Setting header) {
        put(Legend.entries(notation, List.of(header)));
        put(overrides);
    }

    Collection<Legend.Entry> legend() {
        return legend.values();
    }

    boolean isGlyph(char character) {
        return notation.drawnBy(character) != null || (!legend.isEmpty() && named(String.valueOf(character)) != null);
    }

    /** Whether the text can be one cell of a grid whose cells are written apart. */
    boolean isCell(String text) {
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

    /** Cells in {@link Symbols} codes, most of which are likely to be the usual glyphs of wall and ground. */
    Codes codes(byte[] cells) {
        char ground = Palette.usualGlyph(notation.ground());
        return new Codes(cells, ground & 0xff, Palette.usualGlyph(notation.wall()) & 0xff);
    }

    private void put(List<Legend.Entry> entries) {
        for (Legend.Entry entry : entries) {
            legend.put(entry.key(), entry);
        }
    }
}
