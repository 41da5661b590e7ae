package dev.gridsolve.grid;

/** A place on a grid, counted from 0 at the top left of the first floor. Cells sort in reading order. */
public record Cell(int floor, int row, int column) implements Comparable<Cell> {
    /** A cell on the first floor. */
    public Cell(int row, int column) {
        this(0, row, column);
    }

    public Cell step(Direction direction) {
        return new Cell(floor, row + direction.rowStep(), column + direction.columnStep());
    }

    /** The fewest steps to the other cell if nothing is in the way. */
    public int distanceTo(Cell other) {
        return Math.abs(floor - other.floor) + Math.abs(row - other.row) + Math.abs(column - other.column);
    }

    @Override
    public int compareTo(Cell other) {
        if (floor != other.floor) {
            return Integer.compare(floor, other.floor);
        }
        return row != other.row ? Integer.compare(row, other.row) : Integer.compare(column, other.column);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Cell cell && row == cell.row && column == cell.column && floor == cell.floor;
    }

    /** A record's own hash makes cells 31 columns apart collide. */
    @Override
    public int hashCode() {
        return ((floor * 4099 + row) * 4099 + column) * 0x9e3779b9;
    }

    /** As users write it: {@code ROW,COLUMN}, or {@code FLOOR,ROW,COLUMN} past the first floor. */
    @Override
    public String toString() {
        return (floor == 0 ? "" : floor + ",") + row + "," + column;
    }
}
