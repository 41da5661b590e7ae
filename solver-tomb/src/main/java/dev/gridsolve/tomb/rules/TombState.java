package dev.gridsolve.tomb.rules;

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
 */
public record TombState(List<Integer> at, int keys, int smallKeys, CellSet touched, int cellsLeft, long tick) {
    public boolean hasTouched(int cell) {
        return touched.contains(cell);
    }
}
