package dev.gridsolve.snowbros.solve;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A lower bound that needs no table of distances, for maps on which there is no time to make one. */
final class QuickBound {
    private QuickBound() {}

    static long of(Model model) {
        long ticks = shareOfTheWalking(model);
        long threat = 0;
        for (int target = model.snowballs; target < model.targetsEnd; target++) {
            long earliest = earliestRemoval(model, target);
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

    static long earliestRemoval(Model model, int target) {
        int earliest = World.FAR;
        for (Action action : model.removers.get(target)) {
            earliest = Math.min(earliest, model.spots.get(action.spot).earliest + action.ticks);
        }
        return earliest;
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
        total += spanningLength(model.stage.starts(), cells);
        return (total + model.players - 1) / model.players;
    }

    /** Prim's algorithm, as if nothing were in the way. */
    private static long spanningLength(List<Cell> roots, List<Cell> cells) {
        Cell[] waiting = cells.toArray(new Cell[0]);
        int[] gaps = new int[waiting.length];
        Arrays.fill(gaps, Integer.MAX_VALUE);
        for (Cell root : roots) {
            narrow(gaps, waiting, waiting.length, root);
        }
        long length = 0;
        for (int count = waiting.length; count > 0; ) {
            int nearest = 0;
            for (int i = 1; i < count; i++) {
                nearest = gaps[i] < gaps[nearest] ? i : nearest;
            }
            Cell joined = waiting[nearest];
            length += gaps[nearest];
            waiting[nearest] = waiting[--count];
            gaps[nearest] = gaps[count];
            narrow(gaps, waiting, count, joined);
        }
        return length;
    }

    private static void narrow(int[] gaps, Cell[] waiting, int count, Cell joined) {
        for (int i = 0; i < count; i++) {
            gaps[i] = Math.min(gaps[i], joined.distanceTo(waiting[i]));
        }
    }
}
