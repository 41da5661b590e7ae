package dev.gridsolve.cli.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ScoreTest {
    @Test
    void theIntervalIsStudentsOverTheGamesWon() {
        Score score = new Score();
        LongStream.rangeClosed(1, 10).forEach(cost -> score.add(OptionalLong.of(1000 * cost), 0, Duration.ofMillis(2)));
        score.add(OptionalLong.empty(), 0, Duration.ofMillis(2));

        // 2.262 × 3027.65 / √10
        assertThat(score.margin().orElseThrow()).isCloseTo(2165.9, within(1.0));
        assertThat(score.summary())
                .isEqualTo(
                        "won 10 of 11 games; mean cost 5,500.0 (standard deviation 3,027.7, from 1,000 to 10,000); 2.0 ms a game");
    }
}
