package dev.gridsolve.level;

import java.util.function.IntFunction;

/**
 * One row of a grid.
 *
 * @param cells their {@link Symbols} codes
 * @param places where each column was written; worked out only for an error
 */
@SuppressWarnings("ArrayRecordComponent") // Rows are never compared, and there is one byte a cell to spare.
record Row(byte[] cells, IntFunction<Location> places) {
    static Row blank(int line) {
        return new Row(new byte[0], column -> new Location(line, 1));
    }

    int width() {
        return cells.length;
    }

    Location locate(int column) {
        return places.apply(column);
    }
}
