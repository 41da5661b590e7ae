package dev.gridsolve.snowbros.reach;

import dev.gridsolve.snowbros.model.Configuration;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.World;
import dev.gridsolve.snowbros.stage.Kind;
import dev.gridsolve.snowbros.stage.StagePiece;
import java.util.BitSet;
import java.util.List;

/** Why a position is lost: a few targets that cannot all be cleared, or none if it is the exit alone. */
public final class Conflict {
    private final Model model;
    private final Configuration position;
    private final BitSet targets = new BitSet();

    /** Narrows down a position that is lost. Each target that the proof needs ends the shortest run that suffices. */
    public Conflict(Model model, Configuration position) {
        this.model = model;
        this.position = position;
        for (int suspects = model.targetCount(); suspects > 0; suspects--) {
            int enough = suspects;
            suspects = LeastJump.least(count -> count >= enough || isLostWithFirst(count));
            if (suspects > 0) {
                targets.set(model.snowballs + suspects - 1);
            }
        }
    }

    public BitSet targets() {
        return targets;
    }

    /** "the enemy at 1,2 and the coin at 3,4 cannot both be cleared". */
    public String describe() {
        List<StagePiece> pieces = targets.stream().mapToObj(model.pieces::get).toList();
        if (pieces.isEmpty()) {
            return model.players == 1 ? "no exit can be reached" : "not every player can reach an exit";
        }
        if (pieces.size() == 1 && isOutOfReach(targets.nextSetBit(0))) {
            return model.stage.tell(pieces) + " is out of reach";
        }
        String cannot = switch (pieces.size()) {
            case 1 -> " cannot be ";
            case 2 -> " cannot both be ";
            default -> " cannot all be ";
        };
        String done = pieces.stream().allMatch(piece -> piece.kind() == Kind.COIN) ? "taken" : "cleared";
        return model.stage.tell(pieces) + cannot + done + (model.hasExits() ? " on the way to an exit" : "");
    }

    private boolean isLostWithFirst(int count) {
        BitSet wanted = (BitSet) targets.clone();
        wanted.set(model.snowballs, model.snowballs + count);
        return new Winnability(model, wanted).isLost(position);
    }

    private boolean isOutOfReach(int target) {
        return position.poses().stream()
                .map(model.worlds.of(position.left()).relaxed()::fromPose)
                .noneMatch(distances -> model.removers.get(target).stream()
                        .anyMatch(action -> position.left().get(action.piece) && distances[action.spot] < World.FAR));
    }
}
