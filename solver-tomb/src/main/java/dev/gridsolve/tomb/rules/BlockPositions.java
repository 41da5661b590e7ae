package dev.gridsolve.tomb.rules;

import dev.gridsolve.random.SplitMix;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Where the blocks stand, and the pits that have swallowed one. Which block is which makes no difference. Immutable.
 *
 * @param homes for each block's cell, the cell where it began
 */
record BlockPositions(Map<Integer, Integer> homes, Set<Integer> filled) {
    static BlockPositions at(int... cells) {
        Map<Integer, Integer> homes = new HashMap<>();
        for (int cell : cells) {
            homes.put(cell, cell);
        }
        return new BlockPositions(homes, Set.of());
    }

    Set<Integer> cells() {
        return homes.keySet();
    }

    boolean occupy(int cell) {
        return !homes.isEmpty() && homes.containsKey(cell);
    }

    boolean fill(int cell) {
        return !filled.isEmpty() && filled.contains(cell);
    }

    int home(int block) {
        return Objects.requireNonNull(homes.get(block));
    }

    BlockPositions moved(int from, int to) {
        Map<Integer, Integer> next = new HashMap<>(homes);
        next.put(to, next.remove(from));
        return new BlockPositions(next, filled);
    }

    BlockPositions swallowed(int from, int pit) {
        Map<Integer, Integer> next = new HashMap<>(homes);
        next.remove(from);
        Set<Integer> more = new HashSet<>(filled);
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
        for (int cell : cells()) {
            hash += (int) SplitMix.mix(cell);
        }
        return hash;
    }
}
