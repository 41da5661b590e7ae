package dev.gridsolve.cli.format.translate;

import static dev.gridsolve.text.Words.quote;

import dev.gridsolve.cli.format.map.Contour;
import dev.gridsolve.cli.format.map.EditorMap;
import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.cli.format.map.Layer;
import dev.gridsolve.cli.format.map.PlacedMap;
import dev.gridsolve.cli.format.map.Point;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.level.Area;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import java.util.ArrayList;
import java.util.List;

/** One level of a world: its things, and the part of the grid that it takes. Its own cells count from its top left. */
final class Plot {
    final PlacedMap level;
    final EditorMap map;
    final List<LayerContents> layers = new ArrayList<>();

    /** Set when the {@link Plots} are laid out, like the two below. It has no name if the level is alone. */
    Area area = new Area("", 0, 0, 0, new Size(0, 0));

    /** The size of a cell, in pixels. */
    Point cell = Point.ORIGIN;

    /** The top left on the level's map, in cells: not zero if the map has no edges. */
    Point origin = Point.ORIGIN;

    Plot(PlacedMap level) {
        this.level = level;
        this.map = level.read();
    }

    /** Finds the things on its layers, and what their labels mean. */
    void read(Meanings meanings) {
        try {
            map.layers().forEach(layer -> layers.add(new LayerContents(layer, this, meanings)));
        } catch (LevelException e) {
            throw level.file().isEmpty()
                    ? e
                    : new LevelException(
                            "cannot read " + quote(level.name()) + ": " + e.getMessage(), level.location());
        }
    }

    List<Thing> things() {
        return layers.stream().flatMap(layer -> layer.things.stream()).toList();
    }

    Point inCells(Point pixels) {
        return pixels.inCells(cell).minus(origin);
    }

    Contour inCells(Contour pixels) {
        return pixels.map(this::inCells);
    }

    boolean contains(Cell own) {
        return area.contains(inWorld(own));
    }

    Cell inWorld(Cell own) {
        return new Cell(area.floor(), area.top() + own.row(), area.left() + own.column());
    }

    /** The world's cell at a label's point. */
    Cell inWorld(Label point) {
        return inWorld(inCells(point.point()).cell());
    }

    /** The cell at which something on the level's grid has its top left. */
    Cell nearest(Point pixels) {
        Point corner = inCells(pixels);
        return new Cell((int) Math.round(corner.y()), (int) Math.round(corner.x()));
    }

    /** Where a cell of the world is written: in the lowest layer that lists its cells, else where the map begins. */
    Location locate(Cell inWorld) {
        for (Layer layer : map.layers()) {
            for (Layer.Patch patch : layer.cell().equals(cell) ? layer.patches() : List.<Layer.Patch>of()) {
                Cell corner = inWorld(nearest(patch.corner()));
                int row = inWorld.row() - corner.row();
                int column = inWorld.column() - corner.column();
                Location written = row < 0 || column < 0 || column >= patch.width()
                        ? null
                        : patch.cells().locator().apply(row * patch.width() + column);
                if (written != null) {
                    return level.locate(written);
                }
            }
        }
        return location();
    }

    Location location() {
        return level.locate(map.location());
    }

    /** How the designer knows a cell. */
    String place(Cell own) {
        return (area.name() + " " + own).strip();
    }
}
