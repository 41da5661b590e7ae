package dev.gridsolve.task.check;

import dev.gridsolve.task.Task;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A state, and the decisions that led to it. */
final class Trail {
    final long[] state;
    private final @Nullable Trail before;
    private final @Nullable Decision last;

    Trail(long[] state) {
        this(state, null, null);
    }

    Trail(long[] state, @Nullable Trail before, @Nullable Decision last) {
        this.state = state;
        this.before = before;
        this.last = last;
    }

    /** The first one first. */
    List<Decision> decisions() {
        List<Decision> decisions = new ArrayList<>();
        for (Trail trail = this; trail != null && trail.last != null; trail = trail.before) {
            decisions.add(trail.last);
        }
        Collections.reverse(decisions);
        return decisions;
    }

    /** The last one first. */
    List<long[]> states() {
        List<long[]> states = new ArrayList<>();
        for (Trail trail = this; trail != null; trail = trail.before) {
            states.add(trail.state);
        }
        return states;
    }

    /** About what so many trails take up, with their places in a table. */
    static long bytes(long count, Task task) {
        return count * (128 + 3L * Long.BYTES * task.counters().words());
    }
}
