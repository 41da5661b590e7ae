package dev.gridsolve.tomb.rules;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.random.SplitMix;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Where the blocks stand, and the pits that have swallowed one. Which block is which makes no difference. Immutable.
 *
 * @param homes for each block's cell, the cell where it began
 */
record BlockPositions(Map<Cell, Cell> homes, Set<Cell> filled) {
    static BlockPositions at(List<Cell> cells) {
        Map<Cell, Cell> homes = new HashMap<>();
        for (Cell cell : cells) {
            homes.put(cell, cell);
        }
        return new BlockPositions(homes, Set.of());
    }

    Set<Cell> cells() {
        return homes.keySet();
    }

    boolean occupy(Cell cell) {
        return !homes.isEmpty() && homes.containsKey(cell);
    }

    boolean fill(Cell cell) {
        return !filled.isEmpty() && filled.contains(cell);
    }

    Cell home(Cell block) {
        return Objects.requireNonNull(homes.get(block));
    }

    BlockPositions moved(Cell from, Cell to) {
        Map<Cell, Cell> next = new HashMap<>(homes);
        next.put(to, next.remove(from));
        return new BlockPositions(next, filled);
    }

    BlockPositions swallowed(Cell from, Cell pit) {
        Map<Cell, Cell> next = new HashMap<>(homes);
        next.remove(from);
        Set<Cell> more = new HashSet<>(filled);
        more.add(pit);
        return new BlockPositions(next, more);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BlockPositions blocks && cells().equals(blocks.cells()) && filled.equals(blocks.filled);
    }

    /** A plain sum would not change when one block goes left and another right. */
    @Override
    public int hashCode() {
        int hash = filled.hashCode();
        for (Cell cell : cells()) {
            hash += (int) SplitMix.mix(cell.hashCode());
        }
        return hash;
    }
}
