package dev.gridsolve.level.rows;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import java.util.function.ToIntFunction;

/**
 * A box of symbols that have no meaning yet.
 *
 * @param cells each one's code in reading order, as a string because that is searched many bytes at a time
 * @param offsets where a cell was written, the end of its row if that is too short, or -1 if it has no row
 */
public record SymbolGrid(
        Size size, int floors, String cells, Symbols symbols, boolean hasCellsApart, ToIntFunction<Cell> offsets) {}
