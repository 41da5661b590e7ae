package dev.gridsolve.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LimitsTest {
    private static final Problem<Long> ENDLESS = Problem.<Long>of(
                    0L, (n, edges) -> edges.add(n + 1, 1), n -> n == -1, n -> Integer.MAX_VALUE - n)
            .withReverse(-1L, (n, edges) -> edges.add(n - 1, 1), n -> 0)
            .withCodec(Codec.of(n -> n, n -> n));

    private static Stop stopOf(Search search, Limits limits) {
        return ((Outcome.Stopped<?>) search.run(ENDLESS, limits.start())).reason();
    }

    @ParameterizedTest
    @EnumSource
    void eachLimitStopsEachSearch(Search search) {
        assertThat(stopOf(search, Limits.NONE.withStates(1000))).isEqualTo(Stop.STATES);
        assertThat(stopOf(search, Limits.NONE.withTime(Duration.ofMillis(5)))).isEqualTo(Stop.TIME);
        assertThat(stopOf(search, Limits.NONE.withBytes(50_000))).isEqualTo(Stop.MEMORY);
        AtomicInteger polls = new AtomicInteger();
        assertThat(stopOf(search, Limits.NONE.withCancellation(() -> polls.incrementAndGet() > 3)))
                .isEqualTo(Stop.INTERRUPTED);
    }

    @Test
    void anInterruptedThreadStops() {
        Thread.currentThread().interrupt();
        Stop stop = stopOf(Search.A_STAR, Limits.NONE);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(stop).isEqualTo(Stop.INTERRUPTED);
    }

    @Test
    void progressIsTold() {
        List<Progress> told = new ArrayList<>();
        Budget budget = Limits.NONE
                .withProgress(told::add)
                .withCancellation(() -> !told.isEmpty())
                .start();
        long spent = 0;
        while (budget.spend()) {
            spent++;
        }
        assertThat(told)
                .singleElement()
                .satisfies(progress -> assertThat(progress.elapsed()).isPositive());
        assertThat(budget.expanded()).isEqualTo(spent);
    }

    @Test
    void aShareRunsOutAloneAndCountsForBoth() {
        Budget whole = Limits.NONE.withStates(100).start();
        assertThat(Search.A_STAR.run(ENDLESS, whole.share(30)).statistics().expanded())
                .isEqualTo(30);
        assertThat(whole.exhausted()).isFalse();
        assertThat(Search.A_STAR.run(ENDLESS, whole.share(1000)).statistics().expanded())
                .isEqualTo(70);
        assertThat(whole.exhausted()).isTrue();
    }

    @Test
    void runningOutOfHeapIsAnOutcome() {
        Problem<Integer> hungry =
                Problem.of(0, (n, edges) -> edges.add(new long[Integer.MAX_VALUE].length, 1), n -> false);
        assertThat(Search.A_STAR.run(hungry))
                .isInstanceOfSatisfying(
                        Outcome.Stopped.class,
                        stopped -> assertThat(stopped.reason()).isEqualTo(Stop.MEMORY));
    }
}
