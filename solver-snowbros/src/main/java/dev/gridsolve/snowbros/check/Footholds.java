package dev.gridsolve.snowbros.check;

import dev.gridsolve.graph.StrongComponents;
import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.PoseFlood.Then;
import dev.gridsolve.snowbros.model.PoseGraph;
import dev.gridsolve.snowbros.model.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The regions with footing that one player might come to, as they are once every snowball has gone. */
final class Footholds {
    /** A pose with footing in each. */
    final List<Integer> all = new ArrayList<>();

    /** Those of the regions that lead to no other footing. Every other leads to one of these. */
    final List<Integer> lowest;

    private final Model model;
    private final World bare;
    private final StrongComponents regions;

    Footholds(Model model, int start) {
        this.model = model;
        int[] standing =
                model.worlds.start().relaxed().flood().fill(List.of(start)).poses(PoseGraph.FOOTING);
        bare = model.worlds.of(new BitSet());
        regions = bare.regions();
        PoseGraph graph = bare.graph();
        BitSet listed = new BitSet();
        for (int pose : standing) {
            if (graph.has(pose, PoseGraph.FOOTING) && !listed.get(regions.of(pose))) {
                listed.set(regions.of(pose));
                all.add(pose);
            }
        }
        lowest = all.size() == 1 ? all : all.stream().filter(this::isLowest).toList();
    }

    /**
     * The targets that can always be cleared from within each of these regions, without leaving it.
     *
     * @param bySweeps whether a sweep will do, of something that cannot go without taking the target along
     */
    BitSet atHandInEach(List<Integer> some, boolean bySweeps) {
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

    private boolean isLowest(int from) {
        int region = regions.of(from);
        return bare.flood().run(from, PoseGraph.FOOTING, (pose, ticks) -> Then.stopIf(regions.known(pose) != region))
                == PoseGraph.NONE;
    }

    private boolean cannotBeWasted(int weapon, int target) {
        for (Action action : model.removers.get(weapon)) {
            if (Arrays.binarySearch(action.removes, target) < 0) {
                return false;
            }
        }
        return true;
    }
}
