package dev.gridsolve.level;

import dev.gridsolve.level.rows.Alphabet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What may be written in one level's cells: the game's glyphs, its tiles' names, and the keys of the legend. */
final class Vocabulary implements Alphabet {
    final Map<String, Legend.Entry> legend = new HashMap<>();

    private Notation notation;

    Vocabulary(Notation notation) {
        this.notation = notation;
    }

    Notation notation() {
        return notation;
    }

    /** Takes the keys of a legend for glyphs, before all tiles are defined. Until then they stand for the ground. */
    void learn(Setting setting) {
        for (Legend.Written entry : Legend.read(setting)) {
            legend.put(entry.key(), new Legend.Entry(entry.key(), null, setting.location()));
        }
    }

    /** Takes all of the level's settings: the tiles that they define, and those that their legends name. */
    void complete(List<Setting> settings) {
        notation = notation.defining(settings);
        for (Legend.Entry entry : Legend.entries(notation, settings)) {
            legend.put(entry.key(), entry);
        }
    }

    @Override
    public boolean hasFloors() {
        return notation.hasFloors();
    }

    @Override
    public boolean isGlyph(char character) {
        return notation.tile(character).isPresent() || (!legend.isEmpty() && named(String.valueOf(character)) != null);
    }

    @Override
    public boolean isCell(String text) {
        return text.codePointCount(0, text.length()) <= 1 || meaning(text) != null;
    }

    /** The tile that the legend gives. */
    @Nullable
    Tile named(String symbol) {
        Legend.Entry entry = legend.get(symbol);
        return entry == null ? null : Objects.requireNonNullElse(entry.tile(), notation.ground());
    }

    /** The tile that a glyph or a cell's text stands for, before the game's dialect has its say. */
    @Nullable
    Tile meaning(String symbol) {
        Tile named = named(symbol);
        if (named != null) {
            return named;
        }
        Optional<Tile> usual = symbol.length() == 1 ? notation.tile(symbol.charAt(0)) : notation.tileCalled(symbol);
        return usual.orElse(symbol.equals(" ") ? notation.ground() : null);
    }
}
