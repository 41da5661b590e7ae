package dev.gridsolve.cli.batch;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Keeps one greedy job from costing its neighbours their answers: a job that starves in company runs again alone. */
public final class SharedHeap {
    private final ReadWriteLock turns = new ReentrantReadWriteLock();
    private final AtomicLong started = new AtomicLong();
    private final AtomicLong ended = new AtomicLong();

    public <R> R run(Supplier<R> job, Predicate<R> starved) {
        long endedBefore = ended.get();
        started.incrementAndGet();
        R result = holding(turns.readLock(), job);
        boolean hadCompany = started.get() - endedBefore > 1;
        ended.incrementAndGet();
        return hadCompany && starved.test(result) ? holding(turns.writeLock(), job) : result;
    }

    private static <R> R holding(Lock lock, Supplier<R> job) {
        lock.lock();
        try {
            return job.get();
        } finally {
            lock.unlock();
        }
    }
}
