package dev.gridsolve.tomb.cells;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.tomb.model.Finish;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.network.Field;
import java.util.ArrayList;
import java.util.List;

/**
 * An estimate for any maze, with its doors open: everyone goes to their finish, one of them by way of the most remote
 * item that is still wanted.
 */
final class FarthestGuide implements Guide {
    private static final int MAX_FIELDS = 64;
    private static final int MAX_FIELD_CELLS = 1 << 24;

    private final Maze maze;
    private final Items items;
    /** By explorer; empty if they may end anywhere. */
    private final List<Field> finishes = new ArrayList<>();

    private final IntList watched = new IntList();
    private final List<Field> detours = new ArrayList<>();

    FarthestGuide(Maze maze, Items items, Budget budget) {
        this.maze = maze;
        this.items = items;
        for (int explorer = 0; explorer < maze.explorers() && maze.finish() != Finish.ANYWHERE; explorer++) {
            finishes.add(explorer > 0 && maze.finish() == Finish.EXIT ? finishes.get(0) : finish(explorer));
        }
        int most = Math.min(MAX_FIELDS, MAX_FIELD_CELLS / maze.size());
        for (int item = 0; item < items.count() && detours.size() < most && !budget.exhausted(); item++) {
            if (Items.contains(items.wanted, item)) {
                watched.add(item);
                detours.add(byWayOf(item));
            }
        }
    }

    @Override
    public long estimate(int[] at, long[] held) {
        long straight = 0;
        for (int explorer = 0; explorer < at.length; explorer++) {
            if (toFinish(explorer, at[explorer]) == Field.UNREACHED) {
                return PackedSpace.HOPELESS;
            }
            straight += toFinish(explorer, at[explorer]);
        }
        long estimate = Math.max(straight, items.missing(held));
        for (int i = 0; i < watched.size(); i++) {
            long least = Items.contains(held, watched.get(i)) ? 0 : PackedSpace.HOPELESS;
            for (int explorer = 0; explorer < at.length && least > 0; explorer++) {
                long cost = detours.get(i).cost(at[explorer]);
                if (cost != Field.UNREACHED) {
                    least = Math.min(least, straight - toFinish(explorer, at[explorer]) + cost);
                }
            }
            estimate = Math.max(estimate, least);
        }
        return estimate;
    }

    @Override
    public long bytes() {
        return (finishes.size() + detours.size()) * (Long.BYTES + 1L) * maze.size();
    }

    private Field finish(int explorer) {
        Field field = new Field(maze);
        for (int cell : maze.finish() == Finish.EXIT ? maze.exits() : new int[] {maze.start(explorer)}) {
            field.seedAt(cell, 0);
        }
        return field.spread(cell -> true);
    }

    private Field byWayOf(int item) {
        Field field = new Field(maze);
        for (int cell : items.cellsOf(item)) {
            for (int explorer = 0; explorer < maze.explorers(); explorer++) {
                field.seedAt(cell, toFinish(explorer, cell));
            }
        }
        return field.spread(cell -> true);
    }

    private long toFinish(int explorer, int cell) {
        return finishes.isEmpty() ? 0 : finishes.get(explorer).cost(cell);
    }
}
