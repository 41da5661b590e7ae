package dev.gridsolve.cli.batch;

import dev.gridsolve.cli.io.Interruption;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.search.Limits;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Iterator;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.function.Function;

/** Runs a command's jobs: on the threads asked for, under the limits, with progress shown and Ctrl-C heeded. */
public final class JobRunner {
    private static final Duration HEARTBEAT = Duration.ofMillis(100);
    /** The rest of the heap is for the level, its answer, and the old table while a new one is filled. */
    private static final double SEARCH_SHARE_OF_HEAP = 0.75;

    private final Terminal terminal;
    private final Interruption interruption;
    private final LongAdder expanded = new LongAdder();
    private final LongAdder done = new LongAdder();

    @Inject
    JobRunner(Terminal terminal, Interruption interruption) {
        this.terminal = terminal;
        this.interruption = interruption;
    }

    /** The limits for one job. */
    public Limits limits(Duration time) {
        AtomicLong reported = new AtomicLong();
        return Limits.NONE
                .withTime(time)
                .withBytes((long) (SEARCH_SHARE_OF_HEAP * Runtime.getRuntime().maxMemory()))
                .withCancellation(interruption::requested)
                .withProgress(progress -> expanded.add(progress.expanded() - reported.getAndSet(progress.expanded())));
    }

    /**
     * Does the jobs, and gives the sink their results one at a time, in the jobs' order.
     *
     * @return false if it was interrupted before the last job
     */
    public <J, R> boolean run(Iterator<J> jobs, int threads, Function<J, R> work, Consumer<R> sink) {
        ProgressLine progress = new ProgressLine(terminal);
        long start = System.nanoTime();
        Consumer<R> delivery = result -> {
            progress.erase();
            done.increment();
            sink.accept(result);
        };
        try {
            return new Batch<>(jobs, work, delivery, interruption::requested, threads).run(HEARTBEAT, () -> {
                if (!terminal.flush()) {
                    interruption.request();
                }
                progress.show(Duration.ofNanos(System.nanoTime() - start), done.sum(), expanded.sum());
            });
        } finally {
            progress.erase();
        }
    }

    /** The same for the parts of one job, whose progress is shown already. */
    public <J, R> void runWithinJob(Iterator<J> parts, int threads, Function<J, R> work, Consumer<R> sink) {
        new Batch<>(parts, work, sink.andThen(result -> done.increment()), interruption::requested, threads)
                .run(HEARTBEAT, () -> {});
    }
}
