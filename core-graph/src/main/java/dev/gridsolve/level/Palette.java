package dev.gridsolve.level;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The tile and the glyph behind each code that a grid uses. */
final class Palette {
    private final @Nullable Tile[] tiles = new Tile[Symbols.CODES];
    private final char[] glyphs = new char[Symbols.CODES];

    /** A start or an exit gives way to the ground if the options place those. */
    void put(int code, Tile tile, char glyph, Notation notation, Options options) {
        boolean replaced =
                (tile.isStart() && options.has(Notation.START)) || (tile.isExit() && options.has(Notation.EXIT));
        tiles[code] = !replaced ? tile : tile.under() == null ? notation.ground() : tile.terrain();
        glyphs[code] = glyph;
    }

    /** The tile of a code that is in use. */
    Tile tile(byte code) {
        return requireNonNull(tiles[code & 0xff]);
    }

    /** The tile of any code from 0 to 255; null if it is not in use. */
    @Nullable
    Tile find(int code) {
        return tiles[code];
    }

    char glyph(byte code) {
        return glyphs[code & 0xff];
    }

    Set<Tile> tiles() {
        Set<Tile> used = new LinkedHashSet<>();
        for (Tile tile : tiles) {
            if (tile != null) {
                used.add(tile);
            }
        }
        return used;
    }

    /** The glyph of a tile that no single character drew. */
    static char usualGlyph(Tile tile) {
        return tile.glyphs().isEmpty() ? '?' : tile.glyphs().charAt(0);
    }

    /** Which of the 256 codes occur. */
    static boolean[] used(byte[] codes) {
        boolean[] used = new boolean[Symbols.CODES];
        for (byte code : codes) {
            used[code & 0xff] = true;
        }
        return used;
    }
}
