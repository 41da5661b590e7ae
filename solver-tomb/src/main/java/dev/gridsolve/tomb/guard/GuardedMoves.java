package dev.gridsolve.tomb.guard;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.task.Successors;
import dev.gridsolve.task.Task;
import dev.gridsolve.tomb.compile.MazeTask;
import dev.gridsolve.tomb.model.Guard;

/** A maze's moves among its guards. A state is the task's, then a word for the guards' tick, then any of the caller's. */
final class GuardedMoves {
    /** The word that holds the tick. */
    final int tickWord;

    private final MazeTask tomb;
    private final Task task;
    private final Guard[] guards;
    private final long period;
    private final Successors successors;
    private final long[] waited;

    GuardedMoves(MazeTask tomb, int words) {
        this.tomb = tomb;
        task = tomb.task();
        tickWord = task.counters().words();
        guards = tomb.dungeon().guards().toArray(new Guard[0]);
        period = tomb.dungeon().period();
        successors = new Successors(task, words);
        waited = new long[words];
    }

    /** Whether a guard catches someone who ends a move on a cell at this tick, or passes them on the way. */
    static boolean catches(Guard guard, int from, int to, long tick) {
        return guard.at(tick) == to || (guard.at(tick) == from && guard.at(tick - 1) == to);
    }

    /** As {@link Successors#of}, with the arc {@link Digraph#NONE} for a wait. */
    void of(long[] state, Successors.Visitor visitor) {
        successors.of(state, (next, cost, player, arc) -> offer(state, next, cost, player, arc, visitor));
        for (int player = 0; player < task.players(); player++) {
            int place = task.counters().place(state, player);
            if (place != Task.LIMBO) {
                System.arraycopy(state, 0, waited, 0, waited.length);
                offer(state, waited, tomb.waitingCost(place, state), player, NONE, visitor);
            }
        }
    }

    /** No patrol comes near the inside of a corridor, but it may reach those who stand by meanwhile. */
    private void offer(long[] state, long[] next, long cost, int mover, int arc, Successors.Visitor visitor) {
        int ticks = arc == NONE ? 1 : tomb.ticks(arc);
        long tick = state[tickWord] + ticks;
        for (Guard guard : guards) {
            if (catches(guard, ticks == 1 ? cell(state, mover) : NONE, cell(next, mover), tick)) {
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
        visitor.visit(next, cost, mover, arc);
    }

    private int cell(long[] state, int player) {
        return tomb.site(task.counters().place(state, player));
    }
}
