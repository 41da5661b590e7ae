package dev.gridsolve.snowbros.check;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.PoseFlood;
import dev.gridsolve.snowbros.model.PoseGraph;
import dev.gridsolve.snowbros.model.Script;
import dev.gridsolve.snowbros.model.Subgoal;
import dev.gridsolve.snowbros.reach.Conflict;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.snowbros.stage.StagePiece;
import dev.gridsolve.spi.Unreachable;
import dev.gridsolve.spi.Verdict;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Tells a soft-lock to a person. */
public final class WitnessStory {

    private static final int MAX_STRANDED_CELLS = 4096;

    private WitnessStory() {}

    static Verdict of(Model model, Script witness, Conflict conflict, List<Unreachable> unreachable) {
        List<String> kicks = kicks(model, witness);
        List<String> deeds =
                kicks.isEmpty() ? kicks : List.of((model.players == 1 ? "kicks " : "kick ") + Words.some(kicks));
        List<Cell> ends = witness.poses().stream().map(model.graph::cell).toList();
        List<Cell> stranded = new ArrayList<>();
        model.worlds.of(witness.left()).flood().run(witness.poses(), PoseGraph.FOOTING, (pose, ticks) -> {
            stranded.add(model.graph.cell(pose));
            return PoseFlood.Then.stopIf(stranded.size() == MAX_STRANDED_CELLS);
        });
        return new Verdict.SoftLock(
                witness.text(), tell(model.stage, deeds, ends, conflict.describe()), stranded, unreachable);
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

    private static List<String> kicks(Model model, Script witness) {
        List<String> kicks = new ArrayList<>();
        BitSet left = model.start().left();
        for (Subgoal subgoal : witness.route()) {
            if (subgoal.action().isKick()) {
                kicks.add(kick(model, subgoal.action(), left));
                left = subgoal.action().appliedTo(left);
            }
        }
        return kicks;
    }

    private static String kick(Model model, Action kick, BitSet left) {
        List<StagePiece> swept = Arrays.stream(kick.removes)
                .filter(piece -> piece != kick.piece && left.get(piece) && piece < model.snowballs)
                .mapToObj(model.pieces::get)
                .toList();
        return model.stage.tell(List.of(model.pieces.get(kick.piece)))
                + (kick.symbol == '<' ? " to the left" : " to the right")
                + (swept.isEmpty() ? "" : " (which sweeps away " + model.stage.tell(swept) + ")");
    }
}
