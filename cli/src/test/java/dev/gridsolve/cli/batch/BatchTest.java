package dev.gridsolve.cli.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BatchTest {
    private static final Duration HEARTBEAT = Duration.ofMillis(5);

    @Test
    void aSlowJobHoldsBackOnlyAWindowOfResults() {
        AtomicInteger started = new AtomicInteger();
        AtomicInteger startedBehindFirst = new AtomicInteger();
        CountDownLatch stalled = new CountDownLatch(1);
        List<Integer> results = new ArrayList<>();
        Function<Integer, Integer> work = job -> {
            started.incrementAndGet();
            if (job == 0) {
                Uninterruptibles.awaitUninterruptibly(stalled);
            }
            return job;
        };

        boolean complete = new Batch<>(IntStream.range(0, 5000).iterator(), work, results::add, () -> false, 2)
                .run(HEARTBEAT, () -> {
                    if (started.get() >= 512 && stalled.getCount() > 0) {
                        startedBehindFirst.set(started.get());
                        stalled.countDown();
                    }
                });

        assertThat(complete).isTrue();
        assertThat(startedBehindFirst).hasValue(512);
        assertThat(results).isEqualTo(IntStream.range(0, 5000).boxed().toList());
    }

    @Test
    void aFailureReachesTheCaller() {
        Batch<Integer, Integer> batch =
                new Batch<>(IntStream.range(0, 100).iterator(), job -> 1 / (job - 50), result -> {}, () -> false, 3);
        assertThatThrownBy(() -> batch.run(HEARTBEAT, () -> {})).isInstanceOf(ArithmeticException.class);
    }

    @Test
    void aJobThatStarvesInCompanyRunsAgainAlone() {
        SharedHeap heap = new SharedHeap();
        AtomicInteger tries = new AtomicInteger();
        assertThat(heap.run(tries::incrementAndGet, result -> true)).isEqualTo(1);

        Supplier<Integer> inCompany = () -> {
            if (tries.get() == 1) {
                CompletableFuture.supplyAsync(() -> heap.run(() -> 0, result -> false))
                        .join();
            }
            return tries.incrementAndGet();
        };
        assertThat(heap.run(inCompany, result -> true)).isEqualTo(3);
    }
}
