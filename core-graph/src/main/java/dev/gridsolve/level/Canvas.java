package dev.gridsolve.level;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A box of symbols that have no meaning yet.
 *
 * @param used which codes occur
 * @param locator where a cell was written, or the end of its row if that is too short
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Canvas(
        Size size,
        int floors,
        Codes codes,
        boolean[] used,
        Symbols symbols,
        boolean hasCellsApart,
        Function<Cell, @Nullable Location> locator) {}
