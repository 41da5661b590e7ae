package dev.gridsolve.level.rows;

import java.util.function.IntUnaryOperator;

/**
 * One row of a grid.
 *
 * @param cells their {@link Symbols} codes
 * @param offsets where each column was written, or the row's end; worked out only when asked
 */
@SuppressWarnings("ArrayRecordComponent") // Rows are never compared, and there is one byte a cell to spare.
public record RawRow(byte[] cells, IntUnaryOperator offsets) {
    static RawRow blank(int offset) {
        return new RawRow(new byte[0], column -> offset);
    }

    public int width() {
        return cells.length;
    }

    public int offset(int column) {
        return offsets.applyAsInt(column);
    }
}
