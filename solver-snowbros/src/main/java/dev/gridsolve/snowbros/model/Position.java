package dev.gridsolve.snowbros.model;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Where the players are, and which pieces are left. Neither is ever modified.
 *
 * @param poses by player
 */
public record Position(List<Integer> poses, BitSet left) {
    public Position moved(int player, int pose) {
        List<Integer> moved = new ArrayList<>(poses);
        moved.set(player, pose);
        return new Position(moved, left);
    }

    public Position after(Action action) {
        return new Position(poses, action.appliedTo(left));
    }
}
