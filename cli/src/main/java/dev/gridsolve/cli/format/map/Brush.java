package dev.gridsolve.cli.format.map;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Tile;
import java.util.List;

/**
 * A kind of tile or object as an editor has it, perhaps mirrored. The transposition comes first, then the flips, then
 * the turns.
 *
 * @param labels the most particular first
 * @param quarterTurns clockwise
 */
public record Brush(
        List<Label> labels, boolean transposed, boolean flippedAcross, boolean flippedDown, int quarterTurns) {
    public Brush(List<Label> labels) {
        this(labels, false, false, false, 0);
    }

    /** The tile that points the way that this one does on screen. Most tiles point nowhere. */
    Tile orient(Tile tile, Notation notation) {
        Direction facing = tile.look().facing();
        if (facing == null) {
            return tile;
        }
        int across = (transposed ? facing.rowStep() : facing.columnStep()) * (flippedAcross ? -1 : 1);
        int down = (transposed ? facing.columnStep() : facing.rowStep()) * (flippedDown ? -1 : 1);
        for (int turn = Math.floorMod(quarterTurns, 4); turn > 0; turn--) {
            int wasAcross = across;
            across = -down;
            down = wasAcross;
        }
        for (Direction turned : Direction.ALL) {
            if (turned != facing && turned.columnStep() == across && turned.rowStep() == down) {
                return notation.tiles().stream()
                        .filter(other -> other.look().equals(tile.look().facing(turned)))
                        .findFirst()
                        .orElse(tile);
            }
        }
        return tile;
    }
}
