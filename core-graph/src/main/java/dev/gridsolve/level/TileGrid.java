package dev.gridsolve.level;

import static java.util.Objects.requireNonNull;

import dev.gridsolve.grid.Size;
import dev.gridsolve.level.rows.Symbols;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A blueprint's cells, a byte each, and the tile and glyph behind each code that they use. */
final class TileGrid {
    record Kind(int code, Tile tile, char glyph) {}

    final Size size;
    final int floors;
    final String cells;
    final List<Kind> kinds = new ArrayList<>();
    private final @Nullable Kind[] byCode = new Kind[Symbols.CODES];

    /** A start or an exit gives way to the ground if the options place those. */
    TileGrid(Size size, int floors, String cells, List<Kind> drawn, Tile ground, Options options) {
        this.size = size;
        this.floors = floors;
        this.cells = cells;
        boolean placesStarts = !options.all(Notation.START).isEmpty();
        boolean placesExits = options.has(Notation.EXIT);
        for (Kind kind : drawn) {
            Tile tile = kind.tile();
            boolean replaced = (placesStarts && tile.isStart()) || (placesExits && tile.isExit());
            Kind kept = replaced
                    ? new Kind(kind.code(), tile.under() == null ? ground : tile.terrain(), kind.glyph())
                    : kind;
            byCode[kind.code()] = kept;
            kinds.add(kept);
        }
    }

    Kind kind(int index) {
        return requireNonNull(byCode[cells.charAt(index)]);
    }

    /** The glyph of a tile that no single character drew. */
    static char usualGlyph(Tile tile) {
        return tile.glyphs().isEmpty() ? '?' : tile.glyphs().charAt(0);
    }
}
