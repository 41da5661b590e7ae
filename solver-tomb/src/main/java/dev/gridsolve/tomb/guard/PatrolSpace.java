package dev.gridsolve.tomb.guard;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.search.PackedPath;
import dev.gridsolve.task.States;
import dev.gridsolve.task.Successors;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.Walk;
import dev.gridsolve.task.solve.WalkSpace;
import dev.gridsolve.tomb.compile.MazeTask;
import dev.gridsolve.tomb.model.Guard;
import java.util.Arrays;
import java.util.function.ToLongFunction;

/** A maze's states over place and time: the task's words, one for the guards' tick, and any of a subclass. */
public class PatrolSpace implements WalkSpace {
    final Task task;
    final int tickWord;
    private final MazeTask tomb;
    private final Guard[] guards;
    private final long period;
    private final Successors successors;
    private final ToLongFunction<long[]> estimate;
    private final States states;
    private final long[] start;
    private final long[] expanded;
    private final long[] asked;
    private final long[] waited;

    public PatrolSpace(MazeTask tomb, ToLongFunction<long[]> estimate) {
        this(tomb, Outset.of(tomb), 0, estimate);
    }

    PatrolSpace(MazeTask tomb, Outset outset, int moreWords, ToLongFunction<long[]> estimate) {
        this.estimate = estimate;
        task = outset.task();
        this.tomb = tomb;
        guards = tomb.dungeon().guards().toArray(new Guard[0]);
        period = tomb.dungeon().period();
        tickWord = task.counters().words();
        expanded = new long[tickWord + 1 + moreWords];
        waited = expanded.clone();
        asked = expanded.clone();
        states = new States(expanded.length);
        successors = new Successors(task, expanded.length);
        start = Arrays.copyOf(task.start(), expanded.length);
        start[tickWord] = outset.tick();
    }

    /** Whether a guard catches someone who ends a move on a cell at this tick, or passes them on the way. */
    static boolean catches(Guard guard, int from, int to, long tick) {
        return guard.at(tick) == to || (guard.at(tick) == from && guard.at(tick - 1) == to);
    }

    @Override
    public final long start() {
        return states.pack(start);
    }

    @Override
    public final boolean isGoal(long state) {
        return isGoal(states.unpack(state, asked));
    }

    @Override
    public final void expand(long state, Edges edges) {
        successors.of(
                states.unpack(state, expanded), (next, cost, player, arc) -> offer(next, cost, player, arc, edges));
        for (int player = 0; player < task.players(); player++) {
            int place = task.counters().place(expanded, player);
            if (place != Task.LIMBO) {
                System.arraycopy(expanded, 0, waited, 0, waited.length);
                offer(waited, tomb.waitingCost(place, expanded), player, NONE, edges);
            }
        }
    }

    @Override
    public final long estimate(long state) {
        return estimate(states.unpack(state, asked));
    }

    @Override
    public long bytes() {
        return states.bytes();
    }

    @Override
    public final Walk walk(PackedPath path) {
        Walk walk = new Walk();
        for (int i = 0; i < path.length(); i++) {
            walk.add(path.move(i) % task.players(), path.move(i) / task.players() - 1);
        }
        return walk;
    }

    boolean isGoal(long[] state) {
        return task.isWon(state);
    }

    long estimate(long[] state) {
        return estimate.applyAsLong(state);
    }

    /** Whether to offer a legal move. It may fill in the further words of the next state. */
    boolean allows(long[] state, long[] next, int player, int arc) {
        return true;
    }

    /** No patrol comes near the inside of a corridor, but it may reach those who stand by meanwhile. A wait has no arc. */
    private void offer(long[] next, long cost, int mover, int arc, Edges edges) {
        int ticks = arc == NONE ? 1 : tomb.ticks(arc);
        long tick = expanded[tickWord] + ticks;
        for (Guard guard : guards) {
            if (catches(guard, ticks == 1 ? cell(expanded, mover) : NONE, cell(next, mover), tick)) {
                return;
            }
            for (int other = 0; other < task.players(); other++) {
                for (int ago = 0; other != mover && ago < ticks; ago++) {
                    if (guard.at(tick - ago) == cell(next, other)) {
                        return;
                    }
                }
            }
        }
        next[tickWord] = tick % period;
        if (allows(expanded, next, mover, arc)) {
            edges.add(states.pack(next), cost, (arc + 1) * task.players() + mover);
        }
    }

    private int cell(long[] state, int player) {
        return tomb.site(task.counters().place(state, player));
    }
}
