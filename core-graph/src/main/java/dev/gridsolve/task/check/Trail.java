package dev.gridsolve.task.check;

import dev.gridsolve.task.Task;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A settled state, and the decisions that led to it. */
@SuppressWarnings("ArrayRecordComponent")
record Trail(long[] state, @Nullable Trail before, @Nullable Decision last) {
    Trail(long[] state) {
        this(state, null, null);
    }

    /** The first one first. */
    List<Decision> decisions() {
        Deque<Decision> decisions = new ArrayDeque<>();
        for (Trail trail = this; trail != null && trail.last != null; trail = trail.before) {
            decisions.push(trail.last);
        }
        return List.copyOf(decisions);
    }

    /** The last one first. */
    Stream<long[]> states() {
        return Stream.iterate(this, Objects::nonNull, Trail::before).map(Trail::state);
    }

    /** About what so many trails take up, with their places in a table. */
    static long bytes(long count, Task task) {
        return count * (128 + 3L * Long.BYTES * task.counters().words());
    }
}
