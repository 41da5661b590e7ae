package dev.gridsolve.tomb.cells;

import dev.gridsolve.spi.Move;
import dev.gridsolve.tomb.model.Finish;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.Moves;
import dev.gridsolve.tomb.network.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Steers a search among guards along a plan that was made without them: the same items, in the same order, by the same
 * explorers. Its estimate is too high, so that the search presses on; but it rules nothing out.
 */
final class PlanGuide implements Guide {
    private static final int HASTE = 2;
    private static final long OFF_PLAN = 1L << 50;

    /** One explorer's way to the next item, or to their last cell. */
    private final class Stage {
        final int explorer;
        final int cell;
        final long[] held;
        final long costSoFar;

        private @Nullable Field field;

        Stage(int explorer, int cell, long[] held, long costSoFar) {
            this.explorer = explorer;
            this.cell = cell;
            this.held = held.clone();
            this.costSoFar = costSoFar;
        }

        long costFrom(int[] at) {
            if (field == null) {
                field = new Field(maze);
                field.seedAt(cell, 0);
                field.spread(other -> items.isOpen(held, other));
                bytes += field.bytes();
            }
            return Math.min(field.cost(at[explorer]), OFF_PLAN);
        }

        boolean isDone(long[] heldNow) {
            int item = items.at(cell) != Items.NONE ? items.at(cell) : items.keyAt(cell);
            return Items.contains(heldNow, item);
        }
    }

    private final Maze maze;
    private final Items items;
    private final List<Stage> stages = new ArrayList<>();
    private final List<Stage> endings = new ArrayList<>();
    private long total;
    private long bytes;

    PlanGuide(Maze maze, Items items, String plan) {
        this.maze = maze;
        this.items = items;
        int[] at = maze.starts();
        long[] held = items.emptySet();
        Arrays.stream(at).forEach(start -> items.enter(held, start));
        for (Move move : Move.parse(plan)) {
            int cell = at[move.player()] + maze.offset(Moves.SYMBOLS.indexOf(move.symbol()));
            at[move.player()] = cell;
            total += maze.cost(cell);
            if (isNew(items.at(cell), held) || isNew(items.keyAt(cell), held)) {
                items.enter(held, cell);
                stages.add(new Stage(move.player(), cell, held, total));
            }
        }
        for (int explorer = 0; explorer < at.length && maze.finish() != Finish.ANYWHERE; explorer++) {
            endings.add(new Stage(explorer, at[explorer], held, total));
        }
    }

    @Override
    public long estimate(int[] at, long[] held) {
        for (Stage stage : stages) {
            if (!stage.isDone(held)) {
                return HASTE * (stage.costFrom(at) + total - stage.costSoFar);
            }
        }
        return HASTE * endings.stream().mapToLong(ending -> ending.costFrom(at)).sum();
    }

    @Override
    public long bytes() {
        return bytes;
    }

    private static boolean isNew(int item, long[] held) {
        return item != Items.NONE && !Items.contains(held, item);
    }
}
