package dev.gridsolve.snowbros;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.search.Budget;
import dev.gridsolve.spi.Answer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExamplesTest {
    private final SnowBros game = new SnowBros();

    @ParameterizedTest
    @CsvSource({
        "avalanche, 23, Sound",
        "boss, 897, Sound",
        "classic, 31, Sound",
        "long-jump, 52, Sound",
        "mine, 90, Sound",
        "stepping-stones, 15, SoftLock",
        "trapdoor, 28, SoftLock",
        "two-players, 160, Sound"
    })
    void eachIsAsTheManualSays(String name, long cost, String verdict) throws IOException {
        SnowBrosLevel level = game.read(Files.readString(Path.of("../examples/snowbros", name + ".txt")));
        Answer answer = game.solve(level, Budget.unlimited());
        assertThat(answer).isInstanceOf(Answer.Optimal.class);
        assertThat(answer.orElseThrow().cost()).isEqualTo(cost);
        assertThat(game.check(level, Budget.unlimited()).getClass().getSimpleName()).isEqualTo(verdict);
    }
}
