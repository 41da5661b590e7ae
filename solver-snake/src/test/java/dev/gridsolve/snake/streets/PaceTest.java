package dev.gridsolve.snake.streets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Limits;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class PaceTest {
    @Test
    void theAllowanceOfWorkCapsTheTrials() {
        Pace cheap = new Pace(500, 10_000, Budget.unlimited());
        cheap.record(10, 99);
        assertThat(cheap.trials()).isEqualTo(500);

        Pace costly = new Pace(500, 10_000, Budget.unlimited());
        costly.record(100, 99);
        assertThat(costly.trials()).isEqualTo(100);
        assertThat(costly.wasHurried()).isFalse();
    }

    @Test
    void withNoTimeLeftItSlowsDownAndSaysSo() {
        Pace pace = new Pace(500, 10_000, Limits.NONE.withTime(Duration.ZERO).start());
        while (!pace.wasHurried()) {
            pace.record(10, 99);
        }
        assertThat(pace.trials()).isLessThan(500);
    }
}
