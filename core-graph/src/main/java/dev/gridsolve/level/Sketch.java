package dev.gridsolve.level;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.level.rows.SizeLimits;
import dev.gridsolve.level.rows.Symbols;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A grid that is filled in tile by tile, for a level that does not come from text. It starts as bare ground. */
public final class Sketch {
    private final Notation notation;
    private final Size size;
    private final int floors;
    private final byte[] codes;
    private final List<Tile> tiles = new ArrayList<>();
    private final Map<Tile, Integer> tileCodes = new HashMap<>();
    private final List<Area> areas = new ArrayList<>();
    private @Nullable Location[] locations = {};
    private Function<Cell, @Nullable Location> elsewhere = cell -> null;

    /**
     * Starts a grid.
     *
     * @throws LevelException if it is past the size limit
     */
    public Sketch(Notation notation, Size size, int floors) {
        requireFit(size.width(), size.height(), floors, null);
        this.notation = notation;
        this.size = size;
        this.floors = floors;
        this.codes = new byte[floors * size.height() * size.width()];
        tiles.add(notation.ground());
        tileCodes.put(notation.ground(), 0);
    }

    /** Refuses a grid that is past the size limit, before any memory is spent on it. */
    public static void requireFit(long width, long height, long floors, @Nullable Location location) {
        SizeLimits.excess(width, height, floors).ifPresent(problem -> {
            throw new LevelException(problem, location);
        });
    }

    public Tile tile(Cell cell) {
        return tiles.get(codes[index(cell)] & 0xff);
    }

    /** Names a part of the grid. */
    public void add(Area area) {
        areas.add(area);
    }

    public void put(Cell cell, Tile tile) {
        put(cell, tile, null);
    }

    /** Puts a tile, and remembers where in its file it was drawn. */
    public void put(Cell cell, Tile tile, @Nullable Location location) {
        Integer code = tileCodes.get(tile);
        if (code == null) {
            if (tiles.size() == Symbols.CODES) {
                throw new LevelException("the level has over " + Symbols.CODES + " kinds of tile");
            }
            code = tiles.size();
            tiles.add(tile);
            tileCodes.put(tile, code);
        }
        codes[index(cell)] = code.byteValue();
        if (location != null && locations.length == 0) {
            locations = new Location[codes.length];
        }
        if (locations.length > 0) {
            locations[index(cell)] = location;
        }
    }

    /** Tells where the cells are written that were put with no location, or never put. It is asked only on demand. */
    public void locateTheRest(Function<Cell, @Nullable Location> locator) {
        elsewhere = locator;
    }

    /** The level as it is now, with options checked by {@link Options#of} against the notation's. */
    public Blueprint blueprint(String title, Options options) {
        String cells = new String(codes, StandardCharsets.ISO_8859_1);
        List<TileGrid.Kind> kinds = new ArrayList<>();
        for (int code = 0; code < tiles.size(); code++) {
            if (cells.indexOf(code) >= 0) {
                kinds.add(new TileGrid.Kind(code, tiles.get(code), TileGrid.usualGlyph(tiles.get(code))));
            }
        }
        TileGrid grid = new TileGrid(size, floors, cells, kinds, notation.ground(), options);
        @Nullable Location[] drawn = locations.clone();
        Function<Cell, @Nullable Location> rest = elsewhere;
        Function<Cell, @Nullable Location> locator =
                cell -> drawn.length == 0 || drawn[index(cell)] == null ? rest.apply(cell) : drawn[index(cell)];
        return new Blueprint(notation, options, title, grid, locator, areas, null);
    }

    private int index(Cell cell) {
        int row = cell.floor() * size.height() + Objects.checkIndex(cell.row(), size.height());
        return row * size.width() + Objects.checkIndex(cell.column(), size.width());
    }
}
