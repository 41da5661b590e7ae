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

    private Points() {}

    public static int at(int x, int y) {
        return y << AXIS_BITS | x;
    }

    public static int of(Cell cell) {
        return at(cell.column() + 1, cell.row() + 1);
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

    public static Cell cell(int point) {
        return new Cell(y(point) - 1, x(point) - 1);
    }
}
