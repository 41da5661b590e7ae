package dev.gridsolve.path.map;

import dev.gridsolve.grid.Cell;

/**
 * Cells packed into an int. Coordinates count from 1, since every grid is framed by blocked cells that spare the
 * searches their bounds checks.
 */
public final class Points {
    private static final int AXIS_BITS = 13;

    /** The bits that a point may use. */
    public static final int BITS = 2 * AXIS_BITS;

    /** What a step adds to a point, for the four straight directions and then the four diagonal ones. */
    private static final int[] STEPS = {
        offset(1, 0),
        offset(-1, 0),
        offset(0, 1),
        offset(0, -1),
        offset(1, 1),
        offset(-1, -1),
        offset(1, -1),
        offset(-1, 1)
    };

    private Points() {}

    /** The neighbour in one of the first {@link Metric#directions()} directions. */
    public static int step(int point, int direction) {
        return point + STEPS[direction];
    }

    public static int at(int x, int y) {
        return y << AXIS_BITS | x;
    }

    public static int x(int point) {
        return point & ((1 << AXIS_BITS) - 1);
    }

    public static int y(int point) {
        return point >>> AXIS_BITS;
    }

    /** What one step adds to a point. */
    public static int offset(int dx, int dy) {
        return (dy << AXIS_BITS) + dx;
    }

    /** The point of a cell that a user gave for a grid with these cells. */
    public static int of(Cell cell, Box cells) {
        if (!isInside(cell, cells)) {
            throw new IllegalArgumentException(cell + " is outside the grid, whose rows are 0 to "
                    + (cells.height() - 1) + " and columns 0 to " + (cells.width() - 1));
        }
        return at(cell.column() + 1, cell.row() + 1);
    }

    public static boolean isInside(Cell cell, Box cells) {
        return cell.floor() == 0
                && cell.row() >= 0
                && cell.row() < cells.height()
                && cell.column() >= 0
                && cell.column() < cells.width();
    }

    public static Cell cell(int point) {
        return new Cell(y(point) - 1, x(point) - 1);
    }
}
