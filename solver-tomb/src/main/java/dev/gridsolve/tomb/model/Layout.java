package dev.gridsolve.tomb.model;

import dev.gridsolve.grid.Cell;
import java.util.List;

/**
 * How a maze numbers its cells: in reading order, with a wall after each row and a row of walls around each floor, so
 * that a step from an open cell never needs a bounds check.
 */
public record Layout(int width, int height, int floors) {
    /** The cells after the last row of walls. */
    public static final int SLACK = 2 * Long.BYTES;

    /** The distance between cells that are one above the other. */
    public int stride() {
        return width + 1;
    }

    /** The length of an array that is indexed by cell, with room to read a few words past any of them. */
    public int size() {
        return floors * floorStride() + stride() + SLACK;
    }

    public int index(int floor, int row, int column) {
        return floor * floorStride() + (row + 1) * stride() + column;
    }

    public int index(Cell cell) {
        return index(cell.floor(), cell.row(), cell.column());
    }

    int[] indexes(List<Cell> cells) {
        int[] indexes = new int[cells.size()];
        for (int i = 0; i < indexes.length; i++) {
            indexes[i] = index(cells.get(i));
        }
        return indexes;
    }

    public Cell cell(int index) {
        int line = index / stride();
        return new Cell(line / (height + 1), line % (height + 1) - 1, index % stride());
    }

    /** What each {@link MoveCodes move} adds to a cell's number. */
    public int[] offsets() {
        return new int[] {-stride(), stride(), -1, 1, floorStride(), -floorStride(), 0};
    }

    int floorStride() {
        return (height + 1) * stride();
    }
}
