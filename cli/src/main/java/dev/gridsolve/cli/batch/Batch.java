package dev.gridsolve.cli.batch;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A stream of jobs worked on by several threads. Only a window of results is held, so memory does not grow with the
 * stream. Workers fetch and deliver for themselves: with jobs of microseconds, a hand-over would cost more than the job.
 *
 * @param <J> a job
 * @param <R> its result
 */
final class Batch<J, R> {
    private static final int WINDOW_PER_THREAD = 256;

    private final Iterator<J> jobs;
    private final Function<J, R> work;
    private final Consumer<R> sink;
    private final BooleanSupplier cancelled;
    private final int threads;

    private final Object intake = new Object();
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition roomInWindow = lock.newCondition();
    private final Condition over = lock.newCondition();
    private final Map<Long, R> finished = new HashMap<>();
    private int workers;
    private long taken;
    private long delivered;
    private boolean drained;
    private boolean skipped;
    private boolean closed;
    private @Nullable Throwable failure;

    Batch(Iterator<J> jobs, Function<J, R> work, Consumer<R> sink, BooleanSupplier cancelled, int threads) {
        this.jobs = jobs;
        this.work = work;
        this.sink = sink;
        this.cancelled = cancelled;
        this.threads = threads;
    }

    /**
     * Works until the stream ends or, once cancelled, until the jobs in flight are delivered.
     *
     * @param heartbeat run between deliveries, about this often
     * @return whether every job was done
     */
    boolean run(Duration interval, Runnable heartbeat) {
        lock.lock();
        try {
            hire();
            while (!isOver()) {
                if (!Uninterruptibles.awaitUninterruptibly(over, interval) && !isOver()) {
                    heartbeat.run();
                }
            }
            if (failure != null) {
                Throwables.throwIfUnchecked(failure);
            }
            return drained;
        } finally {
            closed = true;
            roomInWindow.signalAll();
            lock.unlock();
        }
    }

    private boolean isOver() {
        return failure != null || (delivered == taken && (drained || cancelled.getAsBoolean()));
    }

    /** One more worker for each job taken, so that a single level starts few threads. */
    private void hire() {
        if (workers < threads) {
            Thread worker = new Thread(this::serve, "gridsolve-" + ++workers);
            // One that waits for input must not keep the process alive.
            worker.setDaemon(true);
            worker.start();
        }
    }

    private void serve() {
        try {
            for (Ticket<J> ticket = take(); ticket != null; ticket = take()) {
                deliver(ticket.number(), work.apply(ticket.job()));
            }
        } catch (RuntimeException | Error e) {
            lock.lock();
            try {
                failure = e;
                over.signal();
            } finally {
                lock.unlock();
            }
        }
    }

    private record Ticket<J>(long number, J job) {}

    private @Nullable Ticket<J> take() {
        // Reading may block, so it is done under a lock of its own while others deliver.
        synchronized (intake) {
            J job = jobs.hasNext() ? jobs.next() : null;
            lock.lock();
            try {
                if (job == null) {
                    drained = !skipped;
                    over.signal();
                    return null;
                }
                while (!closed && taken - delivered >= (long) WINDOW_PER_THREAD * threads) {
                    roomInWindow.awaitUninterruptibly();
                }
                if (closed || cancelled.getAsBoolean()) {
                    skipped = true;
                    return null;
                }
                hire();
                return new Ticket<>(taken++, job);
            } finally {
                lock.unlock();
            }
        }
    }

    private void deliver(long number, R result) {
        lock.lock();
        try {
            finished.put(number, result);
            for (R next = finished.remove(delivered); next != null && !closed; next = finished.remove(delivered)) {
                sink.accept(next);
                delivered++;
            }
            roomInWindow.signal();
            if (drained) {
                over.signal();
            }
        } finally {
            lock.unlock();
        }
    }
}
