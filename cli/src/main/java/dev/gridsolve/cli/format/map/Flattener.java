package dev.gridsolve.cli.format.map;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Option;
import dev.gridsolve.level.Options;
import dev.gridsolve.level.Setting;
import dev.gridsolve.level.Sketch;
import dev.gridsolve.level.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Flattens layers, from the lowest up, into a grid that has one tile a cell, and loses nothing that play depends on. */
final class Flattener {
    private final Notation notation;
    private final Size size;
    private final Sketch sketch;
    private final SortedSet<Cell> sharedStarts = new TreeSet<>();
    private final SortedSet<Cell> sharedExits = new TreeSet<>();

    Flattener(Notation notation, Size size) {
        this.notation = notation;
        this.size = size;
        this.sketch = new Sketch(notation, size, 1);
    }

    /** Terrain may reach past the map's edge. Anything else out there is an error. */
    void put(Cell cell, Tile tile, Location location) {
        if (cell.row() < 0 || cell.row() >= size.height() || cell.column() < 0 || cell.column() >= size.width()) {
            if (tile.under() != null || tile.isStart() || tile.isExit()) {
                throw new LevelException(
                        "the " + tile.name() + " at " + cell + " is outside the " + size + " map", location);
            }
            return;
        }
        Tile below = sketch.tile(cell);
        if (below.equals(notation.ground()) || below.isWall()) {
            sketch.put(cell, tile);
        } else if (!below.equals(tile)) {
            sketch.put(cell, combine(cell, below, tile, location));
        }
    }

    Blueprint blueprint(Options options) {
        Blueprint drawn = sketch.blueprint("", options);
        List<Setting> placed = new ArrayList<>();
        place(Notation.START, sharedStarts, Tile::isStart, drawn, placed);
        place(Notation.EXIT, sharedExits, Tile::isExit, drawn, placed);
        return placed.isEmpty() ? drawn : sketch.blueprint("", options.with(placed));
    }

    private Tile combine(Cell cell, Tile below, Tile above, Location location) {
        if (!above.isWall()) {
            if (isSetAside(above, cell)) {
                return below;
            }
            if (isSetAside(below, cell)) {
                return above;
            }
        }
        if (above.under() == null && below.under() == null && !below.isExit()) {
            return above;
        }
        if (above.terrain().equals(below) || below.terrain().equals(above)) {
            return above.under() == null ? below : above;
        }
        throw new LevelException(
                "cell " + cell + " has both " + below.name() + " and " + above.name()
                        + ", but holds one tile; move one, or give it the meaning ignore in the legend",
                location);
    }

    /** A start or an exit can share its cell, by becoming an option. */
    private boolean isSetAside(Tile tile, Cell cell) {
        boolean isPlace = tile.name().equals(Notation.START.name()) || tile.isExit();
        if (isPlace) {
            (tile.isExit() ? sharedExits : sharedStarts).add(cell);
        }
        return isPlace;
    }

    private static void place(
            Option<Cell> option,
            SortedSet<Cell> shared,
            Predicate<Tile> test,
            Blueprint drawn,
            List<Setting> settings) {
        if (!shared.isEmpty() && !drawn.options().has(option)) {
            shared.addAll(drawn.find(test));
            shared.forEach(cell -> settings.add(new Setting(option.name(), cell.toString())));
        }
    }
}
