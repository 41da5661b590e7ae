package dev.gridsolve.snowbros.rules;

import dev.gridsolve.mechanics.Inventory;
import dev.gridsolve.snowbros.stage.Mechanism;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Everything that changes in play. Its sets are never modified.
 *
 * @param gone the numbers of the pieces that have left the level
 * @param entered the {@linkplain Mechanism#thing things} whose first entry is past, where that makes a difference
 * @param turn the player who moves next
 * @param threat the sum over the enemies still to be cleared
 */
record SnowBrosState(List<Pose> poses, BitSet gone, Inventory items, Set<Integer> entered, int turn, int threat) {
    Pose mover() {
        return poses.get(turn);
    }

    SnowBrosState withMover(Pose pose) {
        List<Pose> moved = new ArrayList<>(poses);
        moved.set(turn, pose);
        return new SnowBrosState(moved, gone, items, entered, turn, threat);
    }

    SnowBrosState without(int piece, int itsThreat) {
        BitSet more = (BitSet) gone.clone();
        more.set(piece);
        return new SnowBrosState(poses, more, items, entered, turn, threat - itsThreat);
    }

    SnowBrosState afterEntering(Mechanism mechanism) {
        Set<Integer> more = entered;
        if (isNew(mechanism) && mechanism.behaviour().remembers()) {
            more = new HashSet<>(entered);
            more.add(mechanism.thing());
        }
        return new SnowBrosState(poses, gone, items.after(mechanism.behaviour(), isNew(mechanism)), more, turn, threat);
    }

    SnowBrosState nextTurn() {
        return new SnowBrosState(poses, gone, items, entered, (turn + 1) % poses.size(), threat);
    }

    boolean isNew(Mechanism mechanism) {
        return !entered.contains(mechanism.thing());
    }

    /** Why it is a wall just now, as the rest of a sentence. */
    Optional<String> refusal(Mechanism mechanism) {
        return Inventory.refusal(mechanism.behaviour(), isNew(mechanism), items::count);
    }
}
