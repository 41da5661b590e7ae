package dev.gridsolve.level;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.text.Values;

/** A named part of a grid, such as one level of a world. */
public record Area(String name, int floor, int top, int left, Size size) {
    /** Reads what {@link #toString} writes. */
    static Area parse(String text) {
        String[] parts = (text + " ").split("\\s+", 3);
        if (parts.length < 3) {
            throw new IllegalArgumentException("a top left cell, a size and a name, as in 0,16 16x9 Crypt");
        }
        Cell corner = Values.cell(parts[0]);
        return new Area(parts[2].strip(), corner.floor(), corner.row(), corner.column(), Values.size(parts[1]));
    }

    public boolean contains(Cell cell) {
        return cell.floor() == floor
                && cell.row() >= top
                && cell.row() - top < size.height()
                && cell.column() >= left
                && cell.column() - left < size.width();
    }

    /** As in a header line: {@code 0,16 16x9 Crypt}. */
    @Override
    public String toString() {
        return new Cell(floor, top, left) + " " + size + " " + name;
    }
}
