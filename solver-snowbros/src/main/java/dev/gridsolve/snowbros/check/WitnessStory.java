package dev.gridsolve.snowbros.check;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.PoseFlood;
import dev.gridsolve.snowbros.model.PoseGraph;
import dev.gridsolve.snowbros.model.Script;
import dev.gridsolve.snowbros.model.Subgoal;
import dev.gridsolve.snowbros.model.World;
import dev.gridsolve.snowbros.reach.Conflict;
import dev.gridsolve.snowbros.stage.StagePiece;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Tells a soft-lock to a person. */
final class WitnessStory {

    private static final int MAX_STRANDED_CELLS = 4096;

    private WitnessStory() {}

    static String of(Model model, Script witness, Conflict conflict) {
        PoseGraph graph = model.worlds.start().graph();
        List<String> cells = Arrays.stream(witness.poses())
                .mapToObj(pose -> model.stage.place(graph.cell(pose)))
                .distinct()
                .toList();
        boolean alone = model.players == 1;
        String who = alone ? "the player" : "the players";
        List<String> kicks = kicks(model, witness);
        String mistake = kicks.isEmpty()
                ? who + (alone ? " goes to " : " go to ") + Words.list(cells) + ", with no way back"
                : who + (alone ? " kicks " : " kick ") + Words.some(kicks) + ", then "
                        + (alone ? "stands at " : "stand at ") + Words.list(cells);
        return mistake + "; from there " + conflict.describe();
    }

    /** Where the players can still stand, the nearest first. */
    static List<Cell> stranded(Model model, Script witness) {
        World world = model.worlds.of(witness.left());
        PoseGraph graph = world.graph();
        List<Cell> cells = new ArrayList<>();
        world.flood().run(witness.poses(), PoseGraph.FOOTING, (pose, ticks) -> {
            cells.add(graph.cell(pose));
            return cells.size() < MAX_STRANDED_CELLS ? PoseFlood.Then.GO_ON : PoseFlood.Then.STOP;
        });
        return cells;
    }

    private static List<String> kicks(Model model, Script witness) {
        List<String> kicks = new ArrayList<>();
        BitSet left = model.allPieces();
        for (Subgoal subgoal : witness.route()) {
            if (subgoal.action().isKick()) {
                kicks.add(kick(model, subgoal.action(), left));
                left = subgoal.action().appliedTo(left);
            }
        }
        return kicks;
    }

    private static String kick(Model model, Action kick, BitSet left) {
        List<StagePiece> swept = new ArrayList<>();
        for (int piece : kick.removes) {
            if (piece != kick.piece && left.get(piece) && piece < model.snowballs) {
                swept.add(model.pieces.get(piece));
            }
        }
        return model.stage.tell(List.of(model.pieces.get(kick.piece)))
                + (kick.symbol == '<' ? " to the left" : " to the right")
                + (swept.isEmpty() ? "" : " (which sweeps away " + model.stage.tell(swept) + ")");
    }
}
