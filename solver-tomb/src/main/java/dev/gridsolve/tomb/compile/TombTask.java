package dev.gridsolve.tomb.compile;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.mechanics.ClauseCompiler;
import dev.gridsolve.mechanics.Condition;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import dev.gridsolve.spi.Move;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Rule;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.Walk;
import dev.gridsolve.tomb.model.Dungeon;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.RoomGraph;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A tomb's task, and what its numbers stand for. Each place belongs to a numbered {@link Site}; a cell of ice has
 * several, one for each way across it. Arcs that the level draws but that can never be taken are {@link Rule#BARRED}.
 */
public sealed interface TombTask permits MazeTask, RoomTask {
    /** A part of the goal: the entry to a site, or else a condition. */
    record Want(Requirement requirement, int site, @Nullable Condition condition) {}

    /** A grid too large for the detail gets only its shape. Throws {@link Budget.Spent} if even that is too much. */
    static TombTask of(Dungeon dungeon, Detail detail, Budget budget) {
        return dungeon instanceof Maze maze
                ? MazeTask.of(maze, detail, budget)
                : new RoomTask((RoomGraph) dungeon, detail);
    }

    /** With that detail, or not at all. */
    static TombTask exactly(Dungeon dungeon, Detail detail, Budget budget) {
        TombTask tomb = of(dungeon, detail, budget);
        if (!tomb.hasTrueCosts()) {
            throw new Budget.Spent(Stop.MEMORY);
        }
        return tomb;
    }

    /** Whether a cheapest walk through the task is a cheapest win. */
    default boolean hasTrueCosts() {
        return true;
    }

    /** The state after some legal moves, with {@link Detail#MOVES}. A wait has no arc. */
    default long[] after(List<Move> played) {
        Task task = task();
        long[] state = task.start();
        for (Move move : played) {
            int place = task.counters().place(state, move.player());
            IntStream.range(task.firstArc(place), task.firstArc(place + 1))
                    .filter(arc -> code(arc) == move.code() && task.counters().admits(state, task.rule(arc)))
                    .findFirst()
                    .ifPresentOrElse(arc -> task.move(state, move.player(), arc), () -> {
                        if (this instanceof RoomTask || move.symbol() != 'W') {
                            throw new IllegalArgumentException("not a legal move: " + move);
                        }
                    });
        }
        return state;
    }

    /** Of the first move that the arc stands for. */
    int code(int arc);

    Dungeon dungeon();

    Task task();

    ClauseCompiler items();

    List<Want> wants();

    String moves(Walk walk);

    /** {@link Digraph#NONE} for a place that is nowhere, such as limbo. */
    int site(int place);

    default BitSet sites(BitSet places) {
        BitSet sites = new BitSet();
        for (int place = places.nextSetBit(0); place >= 0; place = places.nextSetBit(place + 1)) {
            if (site(place) != NONE) {
                sites.set(site(place));
            }
        }
        return sites;
    }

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
