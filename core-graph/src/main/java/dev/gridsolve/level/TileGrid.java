package dev.gridsolve.level;

import static java.util.Objects.requireNonNull;

import dev.gridsolve.grid.Size;
import dev.gridsolve.level.rows.Symbols;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A blueprint's cells, a byte each, and the tile and glyph behind each code that they use. */
final class TileGrid {
    record Kind(int code, Tile tile, char glyph) {}

    final Size size;
    final int floors;
    final String cells;
    final List<Kind> kinds;
    private final @Nullable Kind[] byCode = new Kind[Symbols.CODES];

    /** A start or an exit gives way to the ground if the options place those. */
    TileGrid(Size size, int floors, String cells, List<Kind> drawn, Tile ground, Options options) {
        this.size = size;
        this.floors = floors;
        this.cells = cells;
        kinds = new ArrayList<>(drawn.size());
        // In a game with graphs, this is the first to know that a start must be a cell.
        boolean placesStarts = !options.all(Notation.START).isEmpty();
        boolean placesExits = options.has(Notation.EXIT);
        for (Kind kind : drawn) {
            Tile tile = kind.tile();
            boolean replaced = (placesStarts && tile.isStart()) || (placesExits && tile.isExit());
            Kind kept = replaced
                    ? new Kind(kind.code(), Objects.requireNonNullElse(tile.under(), ground), kind.glyph())
                    : kind;
            byCode[kind.code()] = kept;
            kinds.add(kept);
        }
    }

    /** The same grid with one cell changed. */
    TileGrid with(int index, Tile tile, Tile ground, Options options) {
        int code = kinds.stream()
                .filter(kind -> kind.tile().equals(tile))
                .mapToInt(Kind::code)
                .findFirst()
                .orElseGet(() -> Arrays.asList(byCode).indexOf(null));
        if (code < 0) {
            throw new LevelException("the level has over " + Symbols.CODES + " kinds of tile");
        }
        String changed = cells.substring(0, index) + (char) code + cells.substring(index + 1);
        List<Kind> drawn = new ArrayList<>(kinds);
        if (byCode[code] == null) {
            drawn.add(new Kind(code, tile, usualGlyph(tile)));
        }
        drawn.removeIf(kind -> changed.indexOf(kind.code()) < 0);
        return new TileGrid(size, floors, changed, drawn, ground, options);
    }

    Kind kind(int index) {
        return requireNonNull(byCode[cells.charAt(index)]);
    }

    /** The glyph of a tile that no single character drew. */
    static char usualGlyph(Tile tile) {
        return tile.glyphs().isEmpty() ? '?' : tile.glyphs().charAt(0);
    }
}
