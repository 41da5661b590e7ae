package dev.gridsolve.cli.format.translate;

import dev.gridsolve.cli.format.map.Contour;
import dev.gridsolve.cli.format.map.Layer;
import dev.gridsolve.cli.format.map.Point;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Area;
import dev.gridsolve.level.Location;
import java.util.List;

/**
 * The part of the grid that one level takes. Its own cells count from its top left.
 *
 * @param area has no name if the level is alone
 * @param cell the size of a cell, in pixels
 * @param origin the top left on the level's map, in cells: not zero if the map has no edges
 */
record Plot(LevelContents contents, Area area, Point cell, Point origin) {
    Point inCells(Point pixels) {
        return pixels.inCells(cell).plus(new Point(-origin.x(), -origin.y()));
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

    /** Where a cell of the world is written: in the lowest layer that lists its cells, else where the map begins. */
    Location locate(Cell inWorld) {
        for (Layer layer : contents.map().layers()) {
            for (Layer.Patch patch : layer.cell().equals(cell) ? layer.patches() : List.<Layer.Patch>of()) {
                Point corner = inCells(patch.corner());
                int row = inWorld.row() - area.top() - (int) Math.round(corner.y());
                int column = inWorld.column() - area.left() - (int) Math.round(corner.x());
                Location written = row < 0 || column < 0 || column >= patch.width()
                        ? null
                        : patch.cells().locator().apply(row * patch.width() + column);
                if (written != null) {
                    return contents.level().locate(written);
                }
            }
        }
        return contents.level().locate(contents.map().location());
    }

    /** How the designer knows a cell. */
    String place(Cell own) {
        return (area.name() + " " + own).strip();
    }
}
