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
        private static final List<Direction> CLOCKWISE =
                List.of(Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT);

        /** The way that an arrow in the picture points on screen. */
        public Direction apply(Direction facing) {
            int across = (transposed ? facing.rowStep() : facing.columnStep()) * (flippedAcross ? -1 : 1);
            int down = (transposed ? facing.columnStep() : facing.rowStep()) * (flippedDown ? -1 : 1);
            int flipped = across == 0 ? 1 + down : 2 - across;
            return CLOCKWISE.get(Math.floorMod(flipped + quarters, 4));
        }
    }
}
