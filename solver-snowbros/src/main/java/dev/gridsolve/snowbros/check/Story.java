package dev.gridsolve.snowbros.check;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Errand;
import dev.gridsolve.snowbros.model.Flood;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.Script;
import dev.gridsolve.snowbros.model.Terrain;
import dev.gridsolve.snowbros.model.World;
import dev.gridsolve.snowbros.reach.Conflict;
import dev.gridsolve.snowbros.stage.Piece;
import dev.gridsolve.snowbros.stage.Wording;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Tells a soft-lock to a person. */
final class Story {
    private static final int MAX_KICKS_TOLD = 4;
    private static final int MAX_STRANDED_CELLS = 4096;

    private Story() {}

    static String of(Model model, Script witness, Conflict conflict) {
        Terrain terrain = model.worlds.start().terrain();
        List<String> cells = new ArrayList<>();
        for (int pose : witness.poses()) {
            String cell = terrain.cell(pose).toString();
            if (!cells.contains(cell)) {
                cells.add(cell);
            }
        }
        boolean alone = model.players == 1;
        String who = alone ? "the player" : "the players";
        List<String> kicks = kicks(model, witness);
        String mistake = kicks.isEmpty()
                ? who + (alone ? " goes to " : " go to ") + Wording.series(cells) + ", with no way back"
                : who + (alone ? " kicks " : " kick ") + Wording.series(kicks) + ", then "
                        + (alone ? "stands at " : "stand at ") + Wording.series(cells);
        return mistake + "; from there " + conflict.describe();
    }

    /** Where the players can still stand, the nearest first. */
    static List<Cell> stranded(Model model, Script witness) {
        World world = model.worlds.of(witness.left());
        Terrain terrain = world.terrain();
        List<Cell> cells = new ArrayList<>();
        world.flood().run(witness.poses(), Terrain.FOOTING, (pose, ticks) -> {
            cells.add(terrain.cell(pose));
            return cells.size() < MAX_STRANDED_CELLS ? Flood.Then.GO_ON : Flood.Then.STOP;
        });
        return cells;
    }

    private static List<String> kicks(Model model, Script witness) {
        List<String> kicks = new ArrayList<>();
        BitSet left = model.allPieces();
        for (Errand errand : witness.route()) {
            if (errand.action().isKick()) {
                kicks.add(kick(model, errand.action(), left));
                left = errand.action().appliedTo(left);
            }
        }
        if (kicks.size() <= MAX_KICKS_TOLD) {
            return kicks;
        }
        List<String> told = new ArrayList<>(kicks.subList(0, MAX_KICKS_TOLD - 1));
        told.add((kicks.size() - told.size()) + " more");
        return told;
    }

    private static String kick(Model model, Action kick, BitSet left) {
        List<Piece> swept = new ArrayList<>();
        for (int piece : kick.removes) {
            if (piece != kick.piece && left.get(piece) && piece < model.snowballs) {
                swept.add(model.pieces.get(piece));
            }
        }
        return model.pieces.get(kick.piece).phrase()
                + (kick.symbol == '<' ? " to the left" : " to the right")
                + (swept.isEmpty() ? "" : " (which sweeps away " + Wording.some(swept) + ")");
    }
}
