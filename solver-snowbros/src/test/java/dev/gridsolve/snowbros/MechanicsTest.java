package dev.gridsolve.snowbros;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.search.Limits;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Replay;
import dev.gridsolve.spi.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One level for each rule, small enough to count its cost by eye. */
class MechanicsTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
                    a spring                     | 6  | tile: spring springs 4/legend: s=spring/..*/..#/..#/..#/@s#/###
                    an air jump                  | 5  | air-jumps: 1/.*/.#/.#/.#/@#/##
                    wrapping at the sides        | 3  | wrap: sides/.@#*./#####
                    wrapping at the bottom       | 3  | wrap: both/jump: 0/#*/##/@./#.
                    a roll round the screen      | 2  | wrap: sides/e.#@e/#####
                    a roll that never stops      | 2  | wrap: sides/e.@e./#####
                    a tall player goes round     | 6  | height: 2/.../.../.#./@.*/###
                    a key and its door           | 7  | legend: a=key-a A=door-a/a.@.A*/######
                    what is held at the start    | 2  | has: small-key/legend: +=lock/@+*/###
                    a wide door has one price    | 3  | has: gem/tile: wide spends gem joined/legend: W=wide/@WW*/####
                    a shut gate is a floor       | 4  | jump: 0/tile: trap needs open/legend: T=trap/@...*/#TTT#
                    a shut gate turns a snowball | 2  | legend: A=door-a/.@eA/.###/e.../####
                    a lever raises a bridge      | 5  | jump: 0/tile: lever toggles up/tile: span needs not up/legend: l=lever B=span/l@..*/##BB#
                    a crumbled cell is a step    | 4  | jump: 1/legend: c=crumbling/..*/..#/@c#/###
                    a pad                        | 2  | tile: pad leads/legend: p=pad/@p#p*/#####
                    a condition for the win      | 3  | tile: gem gives gem/win: gem/legend: g=gem/g@*/###
                    coins that pay a toll        | 4  | tile: coin gives coin/tile: toll spends coin/legend: T=toll/$@T*/####
                    """)
    void eachHasItsKnownCost(String rule, long cost, String rows) {
        SnowBros level = SnowBros.read(rows.replace('/', '\n'));
        Answer answer = level.solve();
        assertThat(answer).isInstanceOf(Answer.Optimal.class);
        assertThat(answer.orElseThrow().cost()).isEqualTo(cost);
        assertThat(level.replay(answer.orElseThrow().moves())).isEqualTo(new Replay.Won(cost));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    tile: ice slides/@*/##                        | no 'slides' in this game
                    tile: pad leads/legend: p=pad/@p*/###         | so it needs two, not 1
                    tile: pad leads 9,9/legend: p=pad/@p*/###     | leads to 9,9, outside the grid
                    tile: pad leads 1,1/legend: p=pad/@p*/###     | leads to 1,1, inside a wall
                    height: 0/@*/##                               | height
                    """)
    void whatCannotWorkIsRefused(String rows, String cause) {
        assertThatThrownBy(() -> Levels.read(rows))
                .isInstanceOf(LevelException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aCrowdBehindADoorIsCheckedAndWonWithoutTryingEveryOrder() {
        String ledges = ("." + "e..".repeat(10) + "./." + "==.".repeat(10) + "./").repeat(3);
        SnowBros level =
                SnowBros.read(("legend: a=key-a A=door-a/" + ledges + "a@" + ".".repeat(28) + "A*/" + "#".repeat(32))
                        .replace('/', '\n'));
        assertThat(level.check(Limits.NONE.withStates(5000))).isInstanceOf(Verdict.Sound.class);
        Answer.Win win = level.solve(Limits.NONE.withStates(25_000)).orElseThrow();
        assertThat(win.fault(level.play())).isEmpty();
    }
}
