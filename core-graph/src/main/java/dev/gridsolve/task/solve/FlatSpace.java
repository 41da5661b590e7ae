package dev.gridsolve.task.solve;

import dev.gridsolve.search.PackedPath;
import dev.gridsolve.task.States;
import dev.gridsolve.task.Successors;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.Walk;
import dev.gridsolve.task.reduce.Reduction;
import java.util.function.ToLongFunction;

/** A task's states, just as they are. */
public final class FlatSpace implements WalkSpace {
    private final Reduction moves;
    private final Task task;
    private final ToLongFunction<long[]> estimate;
    private final States states;
    private final Successors successors;
    private final long[] expanded;
    private final long[] asked;

    /** Searches the smaller task, and gives walks through the larger. */
    public FlatSpace(Reduction moves, ToLongFunction<long[]> estimate) {
        this.moves = moves;
        this.estimate = estimate;
        task = moves.task();
        expanded = task.start();
        asked = task.start();
        states = new States(asked.length);
        successors = new Successors(task, asked.length);
    }

    @Override
    public long start() {
        return states.pack(task.start());
    }

    @Override
    public boolean isGoal(long state) {
        return task.isWon(states.unpack(state, asked));
    }

    @Override
    public void expand(long state, Edges edges) {
        int place = task.counters().place(states.unpack(state, expanded), 0);
        for (int arc = task.firstArc(place); arc < task.firstArc(place + 1); arc++) {
            if (moves.dominates(arc) && task.counters().admits(expanded, task.rule(arc))) {
                task.move(expanded, 0, arc);
                edges.add(states.pack(expanded), 0, arc);
                return;
            }
        }
        successors.of(
                expanded,
                (next, cost, player, arc) -> edges.add(states.pack(next), cost, arc * task.players() + player));
    }

    @Override
    public long estimate(long state) {
        return estimate.applyAsLong(states.unpack(state, asked));
    }

    @Override
    public long bytes() {
        return states.bytes();
    }

    @Override
    public Walk walk(PackedPath path) {
        Walk walk = new Walk();
        for (int i = 0; i < path.length(); i++) {
            walk.add(path.move(i) % task.players(), path.move(i) / task.players());
        }
        return moves.lift(walk);
    }
}
