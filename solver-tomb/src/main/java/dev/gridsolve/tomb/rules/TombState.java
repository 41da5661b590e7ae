package dev.gridsolve.tomb.rules;

import dev.gridsolve.mechanics.Inventory;
import dev.gridsolve.random.SplitMix;
import java.util.Arrays;

/**
 * Everything that changes in play, on a grid or among rooms.
 *
 * @param at each explorer's place; never changed
 * @param items in hand, without those that count plates
 * @param entered the things whose first entry is used up
 * @param visited the wanted places that have been
 * @param tick the moves so far, modulo the guards' period
 * @param stranded whether an explorer is on a ride that never ends
 * @param told only for telling each door once. It has no effect on play, so states that differ in it are equal
 */
@SuppressWarnings("ArrayRecordComponent") // It has an equals of its own.
public record TombState(
        int[] at,
        Inventory items,
        NumberSet entered,
        NumberSet visited,
        BlockPositions blocks,
        long tick,
        boolean stranded,
        NumberSet told) {
    /** The places, with one explorer's replaced. */
    static int[] moved(int[] at, int explorer, int to) {
        int[] next = at.length == 1 ? new int[1] : at.clone();
        next[explorer] = to;
        return next;
    }

    TombState withExplorerAt(int explorer, int to) {
        // Made first, so that the stores into the new state need no barriers of the collector's.
        int[] next = moved(at, explorer, to);
        return new TombState(next, items, entered, visited, blocks, tick, stranded, told);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TombState state
                && tick == state.tick
                && stranded == state.stranded
                && Arrays.equals(at, state.at)
                && items.equals(state.items)
                && entered.equals(state.entered)
                && visited.equals(state.visited)
                && blocks.equals(state.blocks);
    }

    @Override
    public int hashCode() {
        long hash = SplitMix.mix(tick << Integer.SIZE ^ Arrays.hashCode(at));
        hash = SplitMix.mix(hash + items.hashCode());
        return Long.hashCode(hash + entered.hashCode() + 31L * visited.hashCode() + blocks.hashCode());
    }
}
