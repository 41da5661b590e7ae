package dev.gridsolve.tomb.compile;

import static dev.gridsolve.graph.Digraph.NONE;
import static java.util.Objects.requireNonNull;

import dev.gridsolve.collect.IntList;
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
import dev.gridsolve.task.TaskBuilder;
import dev.gridsolve.task.Walk;
import dev.gridsolve.tomb.model.Dungeon;
import dev.gridsolve.tomb.model.Finish;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.RoomGraph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A tomb's task, and what its numbers stand for. Each place belongs to a numbered {@link Site}; a cell of ice has
 * several, one for each way across it. Arcs that the level draws but that can never be taken are {@link Rule#BARRED}.
 */
public abstract sealed class TombTask permits MazeTask, RoomTask {
    /** A part of the goal: the entry to a site, or else a condition. */
    public record Want(
            Requirement requirement, int site, @Nullable Condition condition) {}

    final TaskBuilder builder;
    final List<Want> wants = new ArrayList<>();

    /** By place. */
    private final IntList sites = new IntList();

    private final Detail detail;
    private @Nullable Task task;

    TombTask(int arcs, Detail detail) {
        this.detail = detail;
        builder = new TaskBuilder(arcs);
        sites.add(NONE);
    }

    /** A grid too large for the detail gets only its shape. Throws {@link Budget.Spent} if even that is too much. */
    public static TombTask of(Dungeon dungeon, Detail detail, Budget budget) {
        return dungeon instanceof Maze maze
                ? MazeTask.of(maze, detail, budget)
                : new RoomTask((RoomGraph) dungeon, detail);
    }

    /** With that detail, or not at all. */
    public static TombTask exactly(Dungeon dungeon, Detail detail, Budget budget) {
        TombTask tomb = of(dungeon, detail, budget);
        if (!tomb.hasTrueCosts()) {
            throw new Budget.Spent(Stop.MEMORY);
        }
        return tomb;
    }

    /** Whether a cheapest walk through the task is a cheapest win. */
    public boolean hasTrueCosts() {
        return detail != Detail.SHAPE || this instanceof RoomTask;
    }

    /** The state after some legal moves, with {@link Detail#MOVES}. A wait has no arc. */
    public long[] after(List<Move> played) {
        long[] state = task().start();
        for (Move move : played) {
            int place = task().counters().place(state, move.player());
            OptionalInt taken = IntStream.range(task().firstArc(place), task().firstArc(place + 1))
                    .filter(arc -> code(arc) == move.code() && task().admits(state, arc))
                    .findFirst();
            if (taken.isEmpty() && (this instanceof RoomTask || move.symbol() != 'W')) {
                throw new IllegalArgumentException("not a legal move: " + move);
            }
            taken.ifPresent(arc -> task().move(state, move.player(), arc));
        }
        return state;
    }

    /** Of the first move that the arc stands for. */
    abstract int code(int arc);

    public abstract Dungeon dungeon();

    public Task task() {
        return requireNonNull(task);
    }

    public abstract ClauseCompiler items();

    public List<Want> wants() {
        return wants;
    }

    public abstract String moves(Walk walk);

    /** {@link Digraph#NONE} for a place that is nowhere, such as limbo. */
    public int site(int place) {
        return sites.get(place);
    }

    public BitSet sites(BitSet places) {
        BitSet sites = new BitSet();
        for (int place = places.nextSetBit(0); place >= 0; place = places.nextSetBit(place + 1)) {
            if (site(place) != NONE) {
                sites.set(site(place));
            }
        }
        return sites;
    }

    /** The site whose clauses an arc's rule is made of, or that bars it. */
    public abstract int gate(int arc);

    /** The site that makes an arc one-way. */
    public abstract int way(int arc);

    public abstract Site describe(int site);

    /** The sites that a designer would miss: exits, and whatever gives, switches or holds an item. */
    public abstract BitSet prizes();

    /** The sites that hold or do something, in reading order. Walls may seal some off, and those have no place. */
    public abstract int[] things();

    /** The sites where the explorer may end, unless that is anywhere. */
    public abstract int[] finishes(int explorer);

    /** Every cell or room that can be walked to from these places over plain floor. */
    public abstract List<Cell> around(BitSet places);

    /** The place where a player rests on the site, or {@link Task#LIMBO} if there is none. */
    abstract int resting(int site);

    int addPlace(int site, boolean forced) {
        sites.add(site);
        return forced ? builder.forcedPlace() : builder.place();
    }

    /** Ends the making of the task, with explorers at these sites. Where moves are timed, each stays whole. */
    void complete(int[] starts, boolean timed) {
        for (int explorer = 0; explorer < starts.length; explorer++) {
            builder.start(resting(starts[explorer]));
            for (int site : finishes(explorer)) {
                if (resting(site) != Task.LIMBO) {
                    builder.finish(explorer, resting(site));
                }
            }
        }
        if (dungeon().finish() == Finish.ANYWHERE) {
            builder.finishAnywhere();
        }
        wants.forEach(want -> builder.require(want.requirement()));
        if (!timed && detail != Detail.MOVES) {
            builder.pauseInCertainMoves();
        }
        task = builder.build();
    }
}
