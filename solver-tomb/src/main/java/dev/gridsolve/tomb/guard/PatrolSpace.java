package dev.gridsolve.tomb.guard;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.task.Task;
import dev.gridsolve.task.reduce.Reduction;
import dev.gridsolve.task.solve.WalkSpace;
import dev.gridsolve.tomb.compile.MazeTask;
import dev.gridsolve.tomb.model.Guard;
import java.util.Arrays;
import java.util.function.ToLongFunction;

/** A maze's states over place and time: the task's words, one for the guards' tick, and any of a subclass. */
public class PatrolSpace extends WalkSpace {
    final int tickWord;
    private final MazeTask tomb;
    private final Guard[] guards;
    private final long period;
    private final long[] waited;

    public PatrolSpace(MazeTask tomb, ToLongFunction<long[]> estimate) {
        this(tomb, Outset.of(tomb), 0, estimate);
    }

    PatrolSpace(MazeTask tomb, Outset outset, int moreWords, ToLongFunction<long[]> estimate) {
        super(Reduction.none(outset.task()), start(outset, moreWords), estimate);
        this.tomb = tomb;
        guards = tomb.dungeon().guards().toArray(new Guard[0]);
        period = tomb.dungeon().period();
        tickWord = task.counters().words();
        waited = expanded.clone();
    }

    private static long[] start(Outset outset, int moreWords) {
        int tickWord = outset.task().counters().words();
        long[] start = Arrays.copyOf(outset.task().start(), tickWord + 1 + moreWords);
        start[tickWord] = outset.tick();
        return start;
    }

    /** Whether a guard catches someone who ends a move on a cell at this tick, or passes them on the way. */
    static boolean catches(Guard guard, int from, int to, long tick) {
        return guard.at(tick) == to || (guard.at(tick) == from && guard.at(tick - 1) == to);
    }

    @Override
    public final void expand(long state, Edges edges) {
        super.expand(state, edges);
        for (int player = 0; player < task.players(); player++) {
            int place = task.counters().place(expanded, player);
            if (place != Task.LIMBO) {
                System.arraycopy(expanded, 0, waited, 0, waited.length);
                offer(waited, tomb.waitingCost(place, expanded), player, NONE, edges);
            }
        }
    }

    /** Whether to offer a legal move. It may fill in the further words of the next state. */
    boolean allows(long[] state, long[] next, int player, int arc) {
        return true;
    }

    /** No patrol comes near the inside of a corridor, but it may reach those who stand by meanwhile. A wait has no arc. */
    @Override
    protected void offer(long[] next, long cost, int mover, int arc, Edges edges) {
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
            super.offer(next, cost, mover, arc, edges);
        }
    }

    private int cell(long[] state, int player) {
        return tomb.site(task.counters().place(state, player));
    }
}
