package org.example.sokoban;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Tile;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.function.Predicate;

/** What never changes in a level. Cells go by their number in the blueprint. */
public final class Warehouse {
    static final int WALL = -1;
    static final int NEVER = Integer.MAX_VALUE;

    final Blueprint plan;
    final int keeper;
    final int[] boxes;
    /** For each cell, the fewest pushes that take a lone box from there to a goal, or {@link #NEVER}. */
    final int[] pushesToGoal;

    private final int[] neighbours;

    Warehouse(Blueprint plan) {
        this.plan = plan;
        neighbours = new int[4 * plan.cellCount()];
        Arrays.setAll(neighbours, i -> {
            Cell next = plan.cell(i / 4).step(Direction.ALL.get(i % 4));
            return plan.contains(next) && !plan.tile(next).isWall() ? plan.index(next) : WALL;
        });
        List<Cell> starts = plan.starts();
        if (starts.size() > 1) {
            throw plan.error(starts.get(1), "a second keeper; Sokoban has one");
        }
        keeper = plan.index(starts.get(0));
        boxes = cells(tile -> tile.equals(Sokoban.BOX) || tile.equals(Sokoban.BOX_ON_GOAL));
        int[] goals = cells(tile -> tile.terrain().equals(Sokoban.GOAL));
        if (boxes.length == 0 || boxes.length > goals.length) {
            throw new LevelException(
                    "a level needs a box, and a goal for each; there are " + boxes.length + " and " + goals.length);
        }
        pushesToGoal = pullFrom(goals);
    }

    /** The cell next to this one, or {@link #WALL}. */
    int beside(int cell, Direction direction) {
        return neighbours[4 * cell + direction.ordinal()];
    }

    private int[] cells(Predicate<Tile> test) {
        return plan.find(test).stream().mapToInt(plan::index).toArray();
    }

    /** Pulls a box backwards from the goals. Each pull needs room for the keeper behind the box. */
    private int[] pullFrom(int[] goals) {
        int[] pushes = new int[plan.cellCount()];
        Arrays.fill(pushes, NEVER);
        Queue<Integer> queue = new ArrayDeque<>();
        for (int goal : goals) {
            pushes[goal] = 0;
            queue.add(goal);
        }
        while (!queue.isEmpty()) {
            int to = queue.remove();
            for (Direction direction : Direction.ALL) {
                int from = beside(to, direction);
                if (from != WALL && beside(from, direction) != WALL && pushes[from] == NEVER) {
                    pushes[from] = pushes[to] + 1;
                    queue.add(from);
                }
            }
        }
        return pushes;
    }
}
