package dev.gridsolve.search;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The running account of one computation against its {@link Limits}. Every stage of a solver draws on the same budget,
 * from one thread. Once it has run out it stays so.
 */
public final class Budget {
    /** Ends a computation from however deep a loop. Whoever keeps its best answer so far catches it. */
    public static final class Spent extends RuntimeException {
        private final Stop reason;

        public Spent(Stop reason) {
            super(reason.name(), null, false, false);
            this.reason = reason;
        }

        public Stop reason() {
            return reason;
        }
    }

    private static final long PROGRESS_NANOS = 100_000_000;
    private static final long POLL_NANOS = 200_000;
    private static final int MAX_STRIDE = 1024;

    private final Limits limits;
    private final @Nullable Budget parent;
    private final long startNanos = System.nanoTime();
    private long expanded;
    private long pollAt;
    private long lastPollNanos = startNanos;
    private long lastProgressNanos;
    private int stride = 1;
    private @Nullable Stop stop;

    Budget(Limits limits) {
        this(limits, null);
    }

    private Budget(Limits limits, @Nullable Budget parent) {
        this.limits = limits;
        this.parent = parent;
    }

    /** A budget with no limit but the heap. */
    public static Budget unlimited() {
        return Limits.NONE.start();
    }

    /**
     * A share for one attempt, which can run out while this budget goes on. What it expands counts here too. Prefer
     * states to time: a share of states gives the same answer on every machine.
     */
    public Budget share(long states) {
        return share(states, limits.time());
    }

    /** A {@linkplain #share(long) share} that also ends after the given time. */
    public Budget share(long states, Duration time) {
        return new Budget(Limits.NONE.withStates(states).withTime(time).withBytes(limits.bytes()), this);
    }

    /** Counts one expanded state, or returns false if the work must stop. Cheap enough for an inner loop. */
    public boolean spend() {
        if (expanded >= pollAt && !poll()) {
            return false;
        }
        if (parent != null && !parent.spend()) {
            return end(parent.stop());
        }
        expanded++;
        return true;
    }

    /** Looks at the clock and for cancellation now. For work that is not counted in states. */
    public boolean exhausted() {
        return stop != null || isOverAt(System.nanoTime());
    }

    private boolean isOverAt(long now) {
        long nanos = now - startNanos;
        if (parent != null && (parent.stop != null || parent.isOverAt(now))) {
            end(parent.stop());
        } else if (limits.cancelled().getAsBoolean() || Thread.currentThread().isInterrupted()) {
            end(Stop.INTERRUPTED);
        } else if (nanos >= limits.time().toNanos()) {
            end(Stop.TIME);
        } else if (nanos - lastProgressNanos >= PROGRESS_NANOS) {
            lastProgressNanos = nanos;
            limits.progress().accept(new Progress(expanded, Duration.ofNanos(nanos)));
        }
        return stop != null;
    }

    /** Whether tables of this total size fit the memory limit. Asking does not end the budget. */
    public boolean fits(long bytes) {
        return bytes <= Math.min(limits.bytes(), Runtime.getRuntime().maxMemory());
    }

    /** As {@link #spend()}, but throws {@link Spent}. */
    public void charge() {
        if (!spend()) {
            throw new Spent(stop());
        }
    }

    /** As {@link #exhausted()}, but throws {@link Spent}. */
    public void check() {
        if (exhausted()) {
            throw new Spent(stop());
        }
    }

    /** As {@link #fits}, but throws {@link Spent}. */
    public void reserve(long bytes) {
        if (!fits(bytes)) {
            throw new Spent(Stop.MEMORY);
        }
    }

    /** Does the work within a {@linkplain #share(long) share}. Empty if only the share ran out, or memory. */
    public <T> Optional<T> attempt(long states, Function<Budget, T> work) {
        try {
            return Optional.of(work.apply(share(states)));
        } catch (Spent unfinished) {
            check();
            return Optional.empty();
        }
    }

    /** Why the budget ran out; {@link Stop#GAVE_UP} if it has not. */
    public Stop stop() {
        return stop == null ? Stop.GAVE_UP : stop;
    }

    public long expanded() {
        return expanded;
    }

    public Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - startNanos);
    }

    /** The time left, never negative. */
    public Duration remaining() {
        Duration own = limits.time().minus(elapsed());
        Duration left = parent != null && parent.remaining().compareTo(own) < 0 ? parent.remaining() : own;
        return left.isNegative() ? Duration.ZERO : left;
    }

    /** The stride follows the pace of the work, so that neither cheap nor costly states hide the clock for long. */
    private boolean poll() {
        long now = System.nanoTime();
        if (stop != null || isOverAt(now)) {
            return false;
        }
        if (expanded >= limits.states()) {
            return end(Stop.STATES);
        }
        stride = now - lastPollNanos < POLL_NANOS ? Math.min(2 * stride, MAX_STRIDE) : Math.max(stride / 4, 1);
        lastPollNanos = now;
        pollAt = Math.min(expanded + stride, limits.states());
        return true;
    }

    private boolean end(Stop reason) {
        stop = reason;
        pollAt = 0;
        return false;
    }
}
