package dev.gridsolve.tomb.rules;

import dev.gridsolve.random.SplitMix;
import java.util.List;

/**
 * Everything that changes in play.
 *
 * @param at each explorer's cell
 * @param keys the letters held, one bit each
 * @param smallKeys taken and not yet spent
 * @param touched the treasures and small keys taken, the locks opened, and the wanted cells visited
 * @param cellsLeft wanted cells not yet visited
 * @param tick the moves so far, modulo the guards' period
 * @param doorsEntered only for telling each door once. It has no effect on play, so states that differ in it are equal
 */
public record TombState(
        List<Integer> at, int keys, int smallKeys, CellSet touched, int cellsLeft, long tick, CellSet doorsEntered) {
    @Override
    public boolean equals(Object other) {
        return other instanceof TombState state
                && keys == state.keys
                && tick == state.tick
                && at.equals(state.at)
                && touched.equals(state.touched);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(SplitMix.mix(SplitMix.mix(tick << Integer.SIZE | keys) + at.hashCode()))
                + touched.hashCode();
    }

    public boolean hasTouched(int cell) {
        return touched.contains(cell);
    }
}
