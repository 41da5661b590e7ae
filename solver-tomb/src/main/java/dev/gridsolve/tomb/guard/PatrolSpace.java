package dev.gridsolve.tomb.guard;

import dev.gridsolve.search.PackedPath;
import dev.gridsolve.task.States;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.Walk;
import dev.gridsolve.task.solve.WalkSpace;
import dev.gridsolve.tomb.compile.MazeTask;
import java.util.Arrays;
import java.util.function.ToLongFunction;

/** A maze's states over place and time. */
public class PatrolSpace implements WalkSpace {
    final Task task;
    final GuardedMoves moves;
    private final ToLongFunction<long[]> estimate;
    private final States states;
    private final long[] start;
    private final long[] expanded;
    private final long[] asked;

    public PatrolSpace(MazeTask tomb, ToLongFunction<long[]> estimate) {
        this(tomb, Outset.of(tomb), 0, estimate);
    }

    PatrolSpace(MazeTask tomb, Outset outset, int moreWords, ToLongFunction<long[]> estimate) {
        this.estimate = estimate;
        task = outset.task();
        expanded = new long[task.counters().words() + 1 + moreWords];
        asked = expanded.clone();
        states = new States(expanded.length);
        moves = new GuardedMoves(tomb, expanded.length);
        start = Arrays.copyOf(task.start(), expanded.length);
        start[moves.tickWord] = outset.tick();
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
        moves.of(states.unpack(state, expanded), (next, cost, player, arc) -> {
            if (allows(expanded, next, player, arc)) {
                edges.add(states.pack(next), cost, (arc + 1) * task.players() + player);
            }
        });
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
}
