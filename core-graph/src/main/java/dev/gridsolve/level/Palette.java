package dev.gridsolve.level;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The tile and the glyph behind each code that a grid uses. */
final class Palette {
    private final Tile ground;
    private final boolean placesStarts;
    private final boolean placesExits;
    private final @Nullable Tile[] tiles = new Tile[Symbols.CODES];
    private final char[] glyphs = new char[Symbols.CODES];
    private final byte[] codes = new byte[Symbols.CODES];
    private int size;

    Palette(Notation notation, Options options) {
        ground = notation.ground();
        placesStarts = !options.all(Notation.START).isEmpty();
        placesExits = !options.all(Notation.EXIT).isEmpty();
    }

    /** Adds a new code. A start or an exit gives way to the ground if the options place those. */
    void put(int code, Tile tile, char glyph) {
        boolean replaced = (placesStarts && tile.isStart()) || (placesExits && tile.isExit());
        tiles[code] = !replaced ? tile : tile.under() == null ? ground : tile.terrain();
        glyphs[code] = glyph;
        codes[size++] = (byte) code;
    }

    /** How many codes are in use. */
    int size() {
        return size;
    }

    /** The codes in use, by their number from 0. */
    int code(int number) {
        return codes[number] & 0xff;
    }

    Tile tile(int code) {
        return requireNonNull(tiles[code]);
    }

    char glyph(int code) {
        return glyphs[code];
    }

    Set<Tile> tiles() {
        Set<Tile> used = new LinkedHashSet<>();
        for (int i = 0; i < size; i++) {
            used.add(tile(code(i)));
        }
        return used;
    }

    /** What the coder makes of each code's tile. */
    byte[] table(ToIntFunction<Tile> coder) {
        byte[] table = new byte[Symbols.CODES];
        for (int i = 0; i < size; i++) {
            table[code(i)] = (byte) coder.applyAsInt(tile(code(i)));
        }
        return table;
    }

    /** The glyph of a tile that no single character drew. */
    static char usualGlyph(Tile tile) {
        return tile.glyphs().isEmpty() ? '?' : tile.glyphs().charAt(0);
    }
}
