package dev.gridsolve.cli.format.translate;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Option;
import dev.gridsolve.level.Options;
import dev.gridsolve.level.Setting;
import dev.gridsolve.level.Sketch;
import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Shape;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Flattens layers, from the lowest up, into a grid that has one tile a cell, and loses nothing that play depends on. */
final class Flattener {
    /** Terrain that other terrain may be laid over. The rest decides where one can go. */
    private static final Set<Shape> SURFACES = EnumSet.of(
            Shape.FLOOR, Shape.ROUGH, Shape.TRAP, Shape.GAS, Shape.PLATFORM, Shape.LADDER, Shape.ROPE, Shape.SPIKES);

    /** Terrain that opens no wall, since a layer of collisions may well lie under the layer of the ground. */
    private static final Set<Shape> GROUND = EnumSet.of(
            Shape.FLOOR, Shape.ROUGH, Shape.TRAP, Shape.GAS, Shape.ICE, Shape.CONVEYOR, Shape.PIT, Shape.FIRE);

    private final Notation notation;
    private final Sketch sketch;
    private final SortedSet<Cell> sharedStarts = new TreeSet<>();
    private final SortedSet<Cell> sharedExits = new TreeSet<>();

    Flattener(Notation notation, Sketch sketch) {
        this.notation = notation;
        this.sketch = sketch;
    }

    /** The tile in a level's cell; the ground outside the level. */
    Tile tile(Plot plot, Cell cell) {
        return plot.contains(cell) ? sketch.tile(plot.inWorld(cell)) : notation.ground();
    }

    /** Terrain may reach past a level's edge. Anything else out there is an error. */
    void put(Plot plot, Cell cell, Tile tile, Location location) {
        if (!plot.contains(cell)) {
            if (tile.under() != null || tile.isStart() || tile.isExit()) {
                throw new LevelException(
                        "the " + tile.name() + " at " + plot.place(cell) + " is outside the " + plot.area.size()
                                + " map",
                        location);
            }
            return;
        }
        Tile below = tile(plot, cell);
        if (below.isWall() && GROUND.contains(tile.look().shape())) {
            return;
        }
        Tile kept =
                below.equals(notation.ground()) || below.isWall() ? tile : combine(plot, cell, below, tile, location);
        if (!kept.equals(below)) {
            sketch.put(plot.inWorld(cell), kept, kept.isWall() ? null : location);
        }
    }

    Blueprint blueprint(Options options) {
        Blueprint drawn = sketch.blueprint("", options);
        List<Setting> placed = Stream.concat(
                        place(Notation.START, sharedStarts, Tile::isStart, drawn),
                        place(Notation.EXIT, sharedExits, Tile::isExit, drawn))
                .toList();
        return placed.isEmpty() ? drawn : sketch.blueprint("", options.with(placed));
    }

    private Tile combine(Plot plot, Cell cell, Tile below, Tile above, Location location) {
        if (below.equals(above)) {
            return below;
        }
        if (!above.isWall() && isSetAside(above, plot.inWorld(cell))) {
            return below;
        }
        if (!above.isWall() && isSetAside(below, plot.inWorld(cell))) {
            return above;
        }
        boolean covers = above.isWall()
                ? !below.isExit()
                : SURFACES.contains(below.look().shape());
        if (covers && above.under() == null && below.under() == null) {
            return above;
        }
        if (above.terrain().equals(below) || below.terrain().equals(above)) {
            return above.under() == null ? below : above;
        }
        throw new LevelException(
                "cell " + plot.place(cell) + " has both " + below.name() + " and " + above.name()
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

    /** The option stands for those that are drawn too, unless it is given already. */
    private static Stream<Setting> place(Option<Cell> option, Set<Cell> shared, Predicate<Tile> test, Blueprint drawn) {
        if (shared.isEmpty() || drawn.options().has(option)) {
            return Stream.empty();
        }
        shared.addAll(drawn.find(test));
        return shared.stream().map(cell -> new Setting(option.name(), cell.toString()));
    }
}
