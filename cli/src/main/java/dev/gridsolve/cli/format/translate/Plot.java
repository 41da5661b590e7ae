package dev.gridsolve.cli.format.translate;

import dev.gridsolve.cli.format.map.Contour;
import dev.gridsolve.cli.format.map.Point;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Area;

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

    /** How the designer knows a cell. */
    String place(Cell own) {
        return (area.name() + " " + own).strip();
    }
}
