package dev.gridsolve.level;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.text.Values;
import java.util.ArrayList;
import java.util.List;

/** A side of a grid, on every floor. */
enum GridEdge {
    LEFT,
    RIGHT,
    TOP,
    BOTTOM;

    /** {@link Notation#EXIT} as levels may give it: its values are edges or cells. */
    static final Option<Object> EXIT = Option.of(
                    Notation.EXIT.name(), "R,C|EDGE", Notation.EXIT.description(), GridEdge::edgeOrCell)
            .repeated();

    private static Object edgeOrCell(String text) {
        for (GridEdge edge : values()) {
            if (edge.name().equalsIgnoreCase(text.strip())) {
                return edge;
            }
        }
        try {
            return Values.cell(text);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(e.getMessage() + ", or left, right, top or bottom", e);
        }
    }

    boolean contains(Cell cell, Blueprint grid) {
        return cell.equals(cell(cell.floor(), isUpright() ? cell.row() : cell.column(), grid));
    }

    /** Its cells that are not wall. */
    List<Cell> openCells(Blueprint grid) {
        List<Cell> cells = new ArrayList<>();
        for (int floor = 0; floor < grid.floors(); floor++) {
            for (int along = 0; along < (isUpright() ? grid.height() : grid.width()); along++) {
                Cell cell = cell(floor, along, grid);
                if (!grid.tile(cell).isWall()) {
                    cells.add(cell);
                }
            }
        }
        return cells;
    }

    private boolean isUpright() {
        return this == LEFT || this == RIGHT;
    }

    private Cell cell(int floor, int along, Blueprint grid) {
        return switch (this) {
            case LEFT -> new Cell(floor, along, 0);
            case RIGHT -> new Cell(floor, along, grid.width() - 1);
            case TOP -> new Cell(floor, 0, along);
            case BOTTOM -> new Cell(floor, grid.height() - 1, along);
        };
    }
}
