package dev.gridsolve.task.solve;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.search.PackedPath;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.search.WideStates;
import dev.gridsolve.task.Successors;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.Walk;
import dev.gridsolve.task.reduce.Reduction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** A task's states, whose paths are walks. A subclass may add words to a state, and moves that have no arc. */
public class WalkSpace implements PackedSpace {
    protected final Task task;

    /** The state that is being expanded. */
    protected final long[] expanded;

    private final Reduction moves;
    private final ToLongFunction<long[]> estimate;
    private final Successors successors;
    private final long[] start;
    private final long[] asked;

    /** A state of one word stands for itself. */
    private final @Nullable WideStates wide;

    /** Searches the smaller task, and gives walks through the larger. */
    public WalkSpace(Reduction moves, ToLongFunction<long[]> estimate) {
        this(moves, moves.task().start(), estimate);
    }

    protected WalkSpace(Reduction moves, long[] start, ToLongFunction<long[]> estimate) {
        this.moves = moves;
        this.start = start;
        this.estimate = estimate;
        task = moves.task();
        expanded = start.clone();
        asked = start.clone();
        wide = start.length == 1 ? null : new WideStates(start.length);
        successors = new Successors(task, start.length);
    }

    @Override
    public final long start() {
        return pack(start);
    }

    @Override
    public final boolean isGoal(long state) {
        return isGoal(unpack(state, asked));
    }

    @Override
    public final long estimate(long state) {
        return estimate(unpack(state, asked));
    }

    @Override
    public void expand(long state, Edges edges) {
        int place = task.counters().place(unpack(state, expanded), 0);
        for (int arc = task.firstArc(place); arc < task.firstArc(place + 1); arc++) {
            if (moves.dominant().test(arc) && task.admits(expanded, arc)) {
                offer(expanded, task.move(expanded, 0, arc), 0, arc, edges);
                return;
            }
        }
        successors.of(expanded, (next, cost, player, arc) -> offer(next, cost, player, arc, edges));
    }

    @Override
    public long bytes() {
        return wide == null ? 0 : wide.bytes();
    }

    public final Walk walk(PackedPath path) {
        Walk walk = new Walk();
        for (int i = 0; i < path.length(); i++) {
            walk.add(path.move(i) % task.players(), path.move(i) / task.players() - 1);
        }
        return moves.lift(walk);
    }

    protected boolean isGoal(long[] state) {
        return task.isWon(state);
    }

    protected long estimate(long[] state) {
        return estimate.applyAsLong(state);
    }

    /** Makes an edge of a move, whose arc may be {@link Digraph#NONE}. */
    protected void offer(long[] next, long cost, int player, int arc, Edges edges) {
        edges.add(pack(next), cost, (arc + 1) * task.players() + player);
    }

    private long pack(long[] state) {
        return wide == null ? state[0] : wide.intern(state);
    }

    private long[] unpack(long packed, long[] into) {
        if (wide == null) {
            into[0] = packed;
        } else {
            wide.read(packed, into);
        }
        return into;
    }
}
