package dev.gridsolve.tomb.rules;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.mechanics.Inventory;
import dev.gridsolve.random.SplitMix;
import java.util.ArrayList;
import java.util.List;

/**
 * Everything that changes in play, on a grid or among rooms.
 *
 * @param at each explorer's cell, or room
 * @param items in hand, without those that count plates
 * @param entered the things whose first entry is used up
 * @param visited the wanted places that have been
 * @param tick the moves so far, modulo the guards' period
 * @param stranded whether an explorer is on a ride that never ends
 * @param told only for telling each door once. It has no effect on play, so states that differ in it are equal
 */
public record TombState(
        List<Cell> at,
        Inventory items,
        NumberSet entered,
        NumberSet visited,
        BlockPositions blocks,
        long tick,
        boolean stranded,
        NumberSet told) {
    /** The cells, with one explorer's replaced. */
    static List<Cell> moved(List<Cell> at, int explorer, Cell to) {
        if (at.size() == 1) {
            return List.of(to);
        }
        List<Cell> next = new ArrayList<>(at);
        next.set(explorer, to);
        return next;
    }

    TombState withExplorerAt(int explorer, Cell to) {
        return new TombState(moved(at, explorer, to), items, entered, visited, blocks, tick, stranded, told);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TombState state
                && tick == state.tick
                && stranded == state.stranded
                && at.equals(state.at)
                && items.equals(state.items)
                && entered.equals(state.entered)
                && visited.equals(state.visited)
                && blocks.equals(state.blocks);
    }

    @Override
    public int hashCode() {
        long hash = SplitMix.mix(tick << Integer.SIZE ^ at.hashCode());
        hash = SplitMix.mix(hash + items.hashCode());
        return Long.hashCode(hash + entered.hashCode() + 31L * visited.hashCode() + blocks.hashCode());
    }
}
