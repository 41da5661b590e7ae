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
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.snowbros.stage.StagePiece;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Tells a soft-lock to a person. */
public final class WitnessStory {

    private static final int MAX_STRANDED_CELLS = 4096;

    private WitnessStory() {}

    static String of(Model model, Script witness, Conflict conflict) {
        PoseGraph graph = model.worlds.start().graph();
        List<String> kicks = kicks(model, witness);
        List<String> deeds =
                kicks.isEmpty() ? kicks : List.of((model.players == 1 ? "kicks " : "kick ") + Words.some(kicks));
        return tell(
                model.stage,
                deeds,
                Arrays.stream(witness.poses()).mapToObj(graph::cell).toList(),
                conflict.describe());
    }

    /** "the player kicks ..., then stands at 3,4; from there ...". */
    public static String tell(Stage stage, List<String> deeds, List<Cell> ends, String loss) {
        boolean alone = ends.size() == 1;
        String places = Words.list(ends.stream().distinct().map(stage::place).toList());
        String mistake = deeds.isEmpty()
                ? (alone ? "goes to " : "go to ") + places + ", with no way back"
                : Words.list(deeds) + (alone ? ", then stands at " : ", then stand at ") + places;
        return (alone ? "the player " : "the players ") + mistake + "; from there " + loss;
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
