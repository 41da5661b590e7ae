package dev.gridsolve.snowbros;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Replay;
import dev.gridsolve.spi.Verdict;
import org.junit.jupiter.api.Test;

class AnyStartTest {
    @Test
    void eachStartPlaysAloneToTheRightEdge() {
        SnowBros level = SnowBros.read("any-start: true\nexit: right\n" + ".....\n".repeat(6) + "@.e@.\n#####");
        Answer.Win win = level.solve().orElseThrow();

        assertThat(win.moves()).startsWith("2");
        assertThat(level.replay(win.moves())).isEqualTo(new Replay.Won(4));
        assertThat(level.check()).isInstanceOf(Verdict.Sound.class);
        assertThat(level.check().unreachable()).isEmpty();
    }
}
