package dev.gridsolve.cli.format.map;

import dev.gridsolve.grid.Direction;
import java.util.List;

/**
 * A kind of tile or object as an editor has it.
 *
 * @param labels the most particular first
 * @param tileset the labels of the tileset that it is from
 * @param offset how far from its cell a tile is drawn
 */
public record Stamp(List<Label> labels, List<Label> tileset, Turn turn, Point offset) {
    public Stamp(List<Label> labels) {
        this(labels, List.of(), new Turn(false, false, false, 0), Point.ORIGIN);
    }

    /**
     * How it is mirrored: the transposition comes first, then the flips, then the turns.
     *
     * @param quarters clockwise
     */
    public record Turn(boolean transposed, boolean flippedAcross, boolean flippedDown, int quarters) {
        /** The way that an arrow in the picture points on screen. */
        public Direction apply(Direction facing) {
            int across = (transposed ? facing.rowStep() : facing.columnStep()) * (flippedAcross ? -1 : 1);
            int down = (transposed ? facing.columnStep() : facing.rowStep()) * (flippedDown ? -1 : 1);
            for (int turn = Math.floorMod(quarters, 4); turn > 0; turn--) {
                int wasAcross = across;
                across = -down;
                down = wasAcross;
            }
            for (Direction turned : Direction.ALL) {
                if (turned.columnStep() == across && turned.rowStep() == down) {
                    return turned;
                }
            }
            return facing;
        }
    }
}
