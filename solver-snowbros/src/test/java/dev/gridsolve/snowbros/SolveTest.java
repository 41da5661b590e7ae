package dev.gridsolve.snowbros;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Limits;
import dev.gridsolve.search.Stop;
import dev.gridsolve.snowbros.plugin.SnowBrosGame;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.spi.Answer;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolveTest {
    private final SnowBrosGame game = new SnowBrosGame();

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/small.tsv", delimiter = '\t')
    void eachRuleGivesItsKnownCost(String name, String cost, String rows) {
        if (cost.equals("unsolvable")) {
            assertThat(Levels.solver("auto").solve(Levels.read(rows), Budget.unlimited()))
                    .isInstanceOf(Answer.Unsolvable.class);
        } else {
            assertOptimal(Levels.read(rows), Long.parseLong(cost));
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/crowds/expected.tsv", delimiter = '\t', numLinesToSkip = 1)
    void crowdsAreProvenAtTheirKnownCosts(String file, long cost) throws IOException {
        try (InputStream in = getClass().getResourceAsStream("/crowds/" + file)) {
            assertOptimal(game.read(new String(in.readAllBytes(), UTF_8)), cost);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    e#@e/####                          | the enemy at 0,0 cannot be reached: walls or spikes seal it off
                    @/=/e/#                            | the enemy at 2,0 cannot be reached: the way leads down through a platform, and drop-through is off
                    $$/../../@./##                     | the coin at 0,0 cannot be reached: no jump or fall gets there, with jump 2 and drift 1; nor can 1 more; the least that would win it is jump 3 and drift 0
                    @/o/$/#                            | the coin at 2,0 cannot be reached: a snowball that cannot be kicked is in the way
                    @#*/###                            | the exit at 0,2 cannot be reached: walls or spikes seal it off
                    jump: 0/.@./$#$/###                | the coin at 1,0 and the coin at 1,2 cannot both be taken; the least that would win it is jump 1 and drift 1
                    jump: 0/.@*/e##/###                | the enemy at 1,0 cannot be cleared on the way to an exit; the least that would win it is jump 1 and drift 1
                    legend: a=key-a A=door-a/@A.a*/##### | the exit at 0,4 cannot be reached: the way depends on the door-a at 0,1 (needs a)
                    has: gem/win: gems/@./##           | the win needs gems, which is out of reach; nothing provides 'gems' (did you mean 'gem'?)
                    legend: a=key-a A=door-a/a..#./#..#./#..#./#@.A*/##### | the exit at 3,4 cannot be reached: the way depends on the door-a at 3,3 (needs a); the least that would win it is jump 3 and drift 1
                    @#@*/####                          | not every player can reach an exit
                    height: 2/.#./@.*/###              | the exit at 1,2 cannot be reached: the way is too low for a player of height 2
                    ......./......./@.....*/#^^^^^#/ | the exit at 2,6 cannot be reached: no jump or fall gets there, with jump 2 and drift 1; the least that would win it is jump 2 and drift 2, or jump 1 and drift 3
                    """)
    void anUnsolvableLevelHasItsCauseNamed(String rows, String cause) {
        assertThat(Levels.solver("auto").solve(Levels.read(rows), Budget.unlimited()))
                .isEqualTo(new Answer.Unsolvable(cause));
    }

    @Test
    void aPlayerLeavesAStepAloneUntilAnotherHasClimbedIt() {
        // The snowball is the step to the coin, and the weapon for the cellar.
        Stage level = Levels.read("$......./#......./#......./#.o@...@/#^######/e.######/########");
        long cheapest = Levels.solver("dijkstra")
                .solve(level, Budget.unlimited())
                .orElseThrow()
                .cost();
        assertOptimal(level, cheapest);
    }

    @Test
    void allowancesBeyondAnyUseCostNothing() {
        assertOptimal(Levels.read("jump: 2147483647/drift: 2147483647/e..../...../...../....@/^^^^#"), 8);
    }

    @Test
    void sceneryDoesNotCountAsTargets() {
        assertOptimal(Levels.read("collect: none/@" + "e$".repeat(1500) + "*/" + "#".repeat(3002)), 3001);
    }

    @Test
    void tooManyTargetsAreRefused() {
        assertThatThrownBy(() -> Levels.read("@" + "$".repeat(1001) + "/" + "#".repeat(1002)))
                .isInstanceOf(LevelException.class)
                .hasMessageContaining("1001")
                .hasMessageContaining("1000 targets");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "enemies=200",
                "enemies=60 threat=9 players=2",
                "enemies=40 snowballs=6 coins=9 exits=1 players=9"
            })
    void aLimitLeavesAWinAndATrueBound(String options) {
        Stage level = game.read(Levels.generate(1, options));
        Answer early =
                Levels.solver("auto").solve(level, Limits.NONE.withStates(1000).start());
        Answer later =
                Levels.solver("auto").solve(level, Limits.NONE.withStates(8000).start());
        assertThat(early.orElseThrow().fault(game.play(level))).isEmpty();
        assertThat(later.orElseThrow().fault(game.play(level))).isEmpty();
        assertThat(later.orElseThrow().cost())
                .isBetween(
                        ((Answer.Feasible) early).lowerBound().orElseThrow(),
                        early.orElseThrow().cost());
    }

    @Test
    void aMemoryLimitIsAnAnswerToo() {
        Stage level = game.read(Levels.generate(1, "enemies=200"));
        assertThat(Levels.solver("auto").solve(level, Limits.NONE.withBytes(100).start()))
                .isEqualTo(new Answer.Unknown(Stop.MEMORY));
        assertThat(Levels.solver("auto")
                        .solve(level, Limits.NONE.withBytes(100_000).start()))
                .isInstanceOf(Answer.Feasible.class);
    }

    @Test
    void breadthFirstSearchRefusesUnequalCosts() {
        assertThatThrownBy(() -> Levels.solver("bfs").solve(Levels.read("@.5/###"), Budget.unlimited()))
                .isInstanceOf(LevelException.class)
                .hasMessageContaining("use dijkstra");
    }

    private void assertOptimal(Stage level, long cost) {
        Answer answer = Levels.solver("auto").solve(level, Budget.unlimited());
        assertThat(answer).isInstanceOf(Answer.Optimal.class);
        assertThat(answer.orElseThrow().cost()).isEqualTo(cost);
        assertThat(answer.orElseThrow().fault(game.play(level))).isEmpty();
    }
}
