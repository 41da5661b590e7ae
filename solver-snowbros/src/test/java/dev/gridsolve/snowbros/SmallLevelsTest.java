package dev.gridsolve.snowbros;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.search.Budget;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Replay;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class SmallLevelsTest {
    private final SnowBros game = new SnowBros();

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/small.tsv", delimiter = '\t')
    void eachRuleGivesItsKnownCost(String name, String cost, String rows) {
        SnowBrosLevel level = game.read(rows.replace('/', '\n'));
        Answer answer = game.solve(level, Budget.unlimited());
        if (cost.equals("unsolvable")) {
            assertThat(answer).isInstanceOf(Answer.Unsolvable.class);
        } else {
            assertThat(answer).isInstanceOf(Answer.Optimal.class);
            assertThat(answer.orElseThrow().cost()).isEqualTo(Long.parseLong(cost));
            assertThat(Replay.of(game.play(level), answer.orElseThrow().moves()))
                    .isEqualTo(new Replay.Won(Long.parseLong(cost)));
        }
    }
}
