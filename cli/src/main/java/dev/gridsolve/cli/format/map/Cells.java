package dev.gridsolve.cli.format.map;

import dev.gridsolve.level.LevelException;

/** The ids in a layer's cells, in reading order. They are decoded as they are visited, and never held all at once. */
@FunctionalInterface
public interface Cells {
    /**
     * Visits the cells that are not empty.
     *
     * @throws LevelException if the data is damaged
     */
    void forEach(Visitor visitor);

    /** Takes one cell. */
    @FunctionalInterface
    interface Visitor {
        void visit(int index, int id);
    }
}
