package dev.gridsolve.snowbros.rules;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Everything that changes in play.
 *
 * @param gone the numbers of the pieces that have left the level; never modified
 * @param turn the player who moves next
 * @param threat the sum over the enemies still to be cleared
 */
record SnowBrosState(List<Pose> poses, BitSet gone, int turn, int threat) {
    Pose mover() {
        return poses.get(turn);
    }

    SnowBrosState withMover(Pose pose) {
        List<Pose> moved = new ArrayList<>(poses);
        moved.set(turn, pose);
        return new SnowBrosState(moved, gone, turn, threat);
    }

    SnowBrosState nextTurn() {
        return new SnowBrosState(poses, gone, (turn + 1) % poses.size(), threat);
    }
}
