package dev.gridsolve.snowbros.solve;

import dev.gridsolve.graph.SpanningTree;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.stage.Stage;
import java.util.ArrayList;
import java.util.List;

/** A lower bound that needs no table of distances, for maps on which there is no time to make one. */
final class ManhattanBound {
    private ManhattanBound() {}

    static long of(Model model) {
        long ticks = shareOfTheWalking(model);
        long threat = 0;
        for (int target = model.snowballs; target < model.targetsEnd; target++) {
            long earliest = model.earliestRemoval(target);
            ticks = Math.max(ticks, earliest);
            threat += model.threats[target] * earliest;
        }
        return ticks + threat;
    }

    /** The longest way of any player to an exit. It takes a flood for each. */
    static long ofExits(Model model) {
        long ticks = 0;
        for (int player = 0; player < model.players && model.hasExits(); player++) {
            ticks = Math.max(ticks, model.worlds.start().relaxed().from(player)[model.exitColumn()]);
        }
        return ticks;
    }

    /** Somebody must go to each target that nothing else can sweep, so together the players' ways span them. */
    private static long shareOfTheWalking(Model model) {
        List<Cell> cells = new ArrayList<>();
        long total = 0;
        for (int target = model.snowballs; target < model.targetsEnd; target++) {
            boolean sweepable = false;
            int ticks = 0;
            for (Action action : model.removers.get(target)) {
                sweepable |= action.piece != target;
                ticks = action.ticks;
            }
            if (!sweepable) {
                cells.add(model.pieces.get(target).at());
                total += ticks;
            }
        }
        total += spanningLength(model.stage, cells);
        return (total + model.players - 1) / model.players;
    }

    /** As if nothing were in the way. */
    private static long spanningLength(Stage stage, List<Cell> cells) {
        SpanningTree tree = new SpanningTree(cells.size());
        for (int i = 0; i < cells.size(); i++) {
            int toAStart = Integer.MAX_VALUE;
            for (Cell start : stage.starts) {
                toAStart = Math.min(toAStart, stage.distance(start, cells.get(i)));
            }
            tree.add(i, toAStart);
        }
        return tree.grow((one, other) -> stage.distance(cells.get(one), cells.get(other)));
    }
}
