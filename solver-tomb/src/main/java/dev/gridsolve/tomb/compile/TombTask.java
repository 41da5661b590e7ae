package dev.gridsolve.tomb.compile;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.mechanics.ClauseCompiler;
import dev.gridsolve.mechanics.Condition;
import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Rule;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.Walk;
import dev.gridsolve.tomb.model.Dungeon;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.RoomGraph;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tomb's task, and what its numbers stand for. Each place belongs to a numbered {@link Site}; a cell of ice has
 * several, one for each way across it. Arcs that the level draws but that can never be taken are {@link Rule#BARRED}.
 */
public sealed interface TombTask permits MazeTask, RoomTask {
    /** A part of the goal: the entry to a site, or else a condition. */
    record Want(Requirement requirement, int site, @Nullable Condition condition) {}

    /** The most compact task that has the tomb's wins and its ways to lose. Guards are left out. */
    static TombTask shapeOf(Dungeon dungeon, Budget budget) {
        return dungeon instanceof Maze maze
                ? MazeTask.of(maze, MazeTask.Detail.SHAPE, budget)
                : new RoomTask((RoomGraph) dungeon);
    }

    Dungeon dungeon();

    Task task();

    ClauseCompiler items();

    List<Want> wants();

    String moves(Walk walk);

    /** {@link Digraph#NONE} for a place that is nowhere, such as limbo. */
    int site(int place);

    /** The site whose clauses an arc's rule is made of, or that bars it. */
    int gate(int arc);

    /** The site that makes an arc one-way. */
    int way(int arc);

    Site describe(int site);

    /** The sites that a designer would miss: exits, and whatever gives, switches or holds an item. */
    BitSet prizes();

    /** The sites that hold or do something, in reading order. Walls may seal some off, and those have no place. */
    int[] things();

    /** The sites where the explorer may end, unless that is anywhere. */
    int[] finishes(int explorer);

    /** Every cell or room that can be walked to from these places over plain floor. */
    List<Cell> around(BitSet places);
}
