package dev.gridsolve.cli.format.map;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The ids in a layer's cells, in reading order. They are decoded as they are visited, and never held all at once. */
@FunctionalInterface
public interface Cells {
    /**
     * Visits the cells that are not empty.
     *
     * @throws LevelException if the data is damaged
     */
    void forEach(Visitor visitor);

    /** Finds where cells are written, for indexes that never fall. It gives null if they have no places of their own. */
    default IntFunction<@Nullable Location> locator() {
        return index -> null;
    }

    /** Takes one cell. */
    @FunctionalInterface
    interface Visitor {
        void visit(int index, int id);
    }
}
