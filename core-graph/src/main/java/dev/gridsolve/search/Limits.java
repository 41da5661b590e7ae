package dev.gridsolve.search;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * What a computation may use. Limits are immutable and can be shared; each run {@linkplain #start() starts} its own
 * {@link Budget}.
 *
 * @param time wall-clock time
 * @param states states expanded
 * @param bytes memory held in tables and queues
 * @param cancelled polled by the working thread; true ends the work
 * @param progress told by the working thread, about ten times a second
 */
public record Limits(Duration time, long states, long bytes, BooleanSupplier cancelled, Consumer<Progress> progress) {
    private static final Duration FOREVER = Duration.ofNanos(Long.MAX_VALUE);

    /** No limit but the heap. */
    public static final Limits NONE = new Limits(FOREVER, Long.MAX_VALUE, Long.MAX_VALUE, () -> false, progress -> {});

    public Limits {
        if (time.isNegative() || states < 0 || bytes < 0) {
            throw new IllegalArgumentException("limits cannot be negative");
        }
        time = time.compareTo(FOREVER) > 0 ? FOREVER : time;
    }

    public Limits withTime(Duration time) {
        return new Limits(time, states, bytes, cancelled, progress);
    }

    public Limits withStates(long states) {
        return new Limits(time, states, bytes, cancelled, progress);
    }

    public Limits withBytes(long bytes) {
        return new Limits(time, states, bytes, cancelled, progress);
    }

    public Limits withCancellation(BooleanSupplier cancelled) {
        return new Limits(time, states, bytes, cancelled, progress);
    }

    public Limits withProgress(Consumer<Progress> progress) {
        return new Limits(time, states, bytes, cancelled, progress);
    }

    /** Starts the clock. */
    public Budget start() {
        return new Budget(this);
    }
}
