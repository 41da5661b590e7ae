package dev.gridsolve.snowbros.reach;

import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.World;
import dev.gridsolve.snowbros.stage.Kind;
import dev.gridsolve.snowbros.stage.StagePiece;
import java.util.BitSet;
import java.util.List;

/** Why a position is lost: a few targets that cannot all be cleared, or none if it is the exit alone. */
public final class Conflict {
    private final Model model;
    private final int[] poses;
    private final BitSet left;
    private final BitSet targets = new BitSet();

    /** Narrows down a position that is lost, by bisecting for each target that the proof needs. */
    public Conflict(Model model, int[] poses, BitSet left) {
        this.model = model;
        this.poses = poses;
        this.left = left;
        int suspectsEnd = model.targetsEnd;
        while (suspectsEnd > model.snowballs && !new Winnability(model, targets).isLost(poses, left)) {
            int tooFew = model.snowballs;
            int enough = suspectsEnd;
            while (enough - tooFew > 1) {
                int middle = (tooFew + enough) >>> 1;
                BitSet wanted = (BitSet) targets.clone();
                wanted.set(model.snowballs, middle);
                if (new Winnability(model, wanted).isLost(poses, left)) {
                    enough = middle;
                } else {
                    tooFew = middle;
                }
            }
            suspectsEnd = enough - 1;
            targets.set(suspectsEnd);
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

    private boolean isOutOfReach(int target) {
        for (int pose : poses) {
            int[] distances = model.worlds.of(left).relaxed().fromPose(pose);
            for (Action action : model.removers.get(target)) {
                if (left.get(action.piece) && distances[action.spot] < World.FAR) {
                    return false;
                }
            }
        }
        return true;
    }
}
