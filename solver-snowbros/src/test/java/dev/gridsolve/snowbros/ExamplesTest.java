package dev.gridsolve.snowbros;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExamplesTest {
    @ParameterizedTest
    @CsvSource({
        "avalanche, 23, Sound",
        "boss, 897, Sound",
        "classic, 31, Sound",
        "gatehouse, 43, Sound",
        "long-jump, 52, Sound",
        "loop, 34, Sound",
        "mine, 90, Sound",
        "stepping-stones, 15, SoftLock",
        "trapdoor, 28, SoftLock",
        "two-players, 160, Sound"
    })
    void eachIsAsTheManualSays(String name, long cost, String verdict) throws IOException {
        SnowBros level = SnowBros.read(Files.readString(Path.of("../examples/snowbros", name + ".txt")));
        Answer answer = level.solve();
        assertThat(answer).isInstanceOf(Answer.Optimal.class);
        assertThat(level.replay(answer.orElseThrow().moves())).isEqualTo(new Replay.Won(cost));
        assertThat(level.check().getClass().getSimpleName()).isEqualTo(verdict);
    }
}
