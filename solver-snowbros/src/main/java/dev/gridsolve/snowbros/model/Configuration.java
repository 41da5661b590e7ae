package dev.gridsolve.snowbros.model;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * A position in play: where the players are, and which pieces are left. Neither is ever modified.
 *
 * @param poses by player
 */
public record Configuration(List<Integer> poses, BitSet left) {
    public Configuration moved(int player, int pose) {
        List<Integer> moved = new ArrayList<>(poses);
        moved.set(player, pose);
        return new Configuration(moved, left);
    }

    public Configuration after(Action action) {
        return new Configuration(poses, action.appliedTo(left));
    }
}
