package dev.gridsolve.snowbros;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.search.Limits;
import dev.gridsolve.snowbros.plugin.SnowBrosGame;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.spi.Answer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GenerateTest {
    private final SnowBrosGame game = new SnowBrosGame();

    @Property(seed = "5", tries = 40)
    void aLevelHasWhatWasAskedForAndCanBeWon(
            @ForAll long seed,
            @ForAll @IntRange(min = 16, max = 45) int width,
            @ForAll @IntRange(min = 10, max = 21) int height,
            @ForAll @IntRange(max = 15) int enemies,
            @ForAll @IntRange(min = 1, max = 3) int players,
            @ForAll @IntRange(max = 3) int extras) {
        String text = Levels.generate(
                seed,
                "size=%dx%d enemies=%d players=%d coins=%d snowballs=%5$d exits=%5$d"
                        .formatted(width, height, enemies, players, extras));
        assertThat(text.lines()).hasSize(height).allMatch(row -> row.length() == width);
        Stage level = game.read(text);
        assertThat(level.targets).hasSize(enemies + extras);
        assertThat(level.starts).hasSize(players);
        assertThat(level.exits).hasSize(extras);
        Answer answer =
                Levels.solver("auto").solve(level, Limits.NONE.withStates(300).start());
        assertThat(answer.orElseThrow().fault(game.play(level))).isEmpty();
    }

    @Test
    void seedsGiveDifferentLevels() {
        assertThat(Levels.generate(1, "threat=9")).isNotEqualTo(Levels.generate(2, "threat=9"));
    }

    @ParameterizedTest
    @CsvSource({
        "size=10x6 enemies=100, give a larger size",
        "size=3x3, at least 6x4",
        "enemies=900 coins=200, at most 1000"
    })
    void whatCannotBeMadeIsRefused(String options, String advice) {
        assertThatThrownBy(() -> Levels.generate(1, options))
                .isInstanceOf(LevelException.class)
                .hasMessageContaining(advice);
    }
}
