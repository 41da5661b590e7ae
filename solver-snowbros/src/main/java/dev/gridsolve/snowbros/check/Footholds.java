package dev.gridsolve.snowbros.check;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.graph.StrongComponents;
import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.PoseFlood;
import dev.gridsolve.snowbros.model.PoseGraph;
import dev.gridsolve.snowbros.model.World;
import java.util.Arrays;
import java.util.BitSet;

/** The regions with footing that one player might come to, as they are once every snowball has gone. */
final class Footholds {
    private final Model model;
    private final World bare;
    private final StrongComponents regions;
    /** A pose with footing in each. */
    private final IntList poses = new IntList();

    Footholds(Model model, int player) {
        this.model = model;
        IntList standing = new IntList();
        model.worlds.start().relaxed().flood().run(model.startPoses()[player], PoseGraph.FOOTING, (pose, ticks) -> {
            standing.add(pose);
            return PoseFlood.Then.GO_ON;
        });
        bare = model.worlds.of(new BitSet());
        regions = bare.regions();
        PoseGraph graph = bare.graph();
        BitSet listed = new BitSet();
        for (int i = 0; i < standing.size(); i++) {
            int pose = standing.get(i);
            if (graph.has(pose, PoseGraph.FOOTING) && !listed.get(regions.of(pose))) {
                listed.set(regions.of(pose));
                poses.add(pose);
            }
        }
    }

    /** The regions that lead to no other footing. Every other leads to one of these. */
    IntList lowest() {
        IntList lowest = new IntList();
        for (int i = 0; i < poses.size(); i++) {
            int region = regions.of(poses.get(i));
            PoseFlood.Visitor elsewhere =
                    (pose, ticks) -> regions.known(pose) == region ? PoseFlood.Then.GO_ON : PoseFlood.Then.STOP;
            if (poses.size() == 1 || bare.flood().run(poses.get(i), PoseGraph.FOOTING, elsewhere) == PoseGraph.NONE) {
                lowest.add(poses.get(i));
            }
        }
        return lowest;
    }

    IntList all() {
        return poses;
    }

    /**
     * The targets that can always be cleared from within each of these regions, without leaving it.
     *
     * @param bySweeps whether a sweep will do, of something that cannot go without taking the target along
     */
    BitSet atHandInEach(IntList some, boolean bySweeps) {
        BitSet common = model.targets();
        for (int i = 0; i < some.size() && !common.isEmpty(); i++) {
            BitSet atHand = new BitSet();
            for (Action action : model.actions) {
                if (regions.known(model.spots.get(action.spot).pose) == regions.of(some.get(i))) {
                    for (int piece : action.removes) {
                        if (piece == action.piece
                                || (bySweeps && !atHand.get(piece) && cannotBeWasted(action.piece, piece))) {
                            atHand.set(piece);
                        }
                    }
                }
            }
            common.and(atHand);
        }
        return common;
    }

    private boolean cannotBeWasted(int weapon, int target) {
        for (Action action : model.removers.get(weapon)) {
            if (Arrays.binarySearch(action.removes, target) < 0) {
                return false;
            }
        }
        return true;
    }

    boolean exitFromEach(IntList some) {
        for (int i = 0; i < some.size() && model.hasExits(); i++) {
            if (!bare.flood().finds(some.get(i), PoseGraph.EXIT)) {
                return false;
            }
        }
        return true;
    }
}
