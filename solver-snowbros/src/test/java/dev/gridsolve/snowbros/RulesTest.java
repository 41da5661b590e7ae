package dev.gridsolve.snowbros;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.snowbros.plugin.SnowBrosGame;
import dev.gridsolve.spi.Event;
import dev.gridsolve.spi.Play;
import dev.gridsolve.spi.Replay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest {
    private final SnowBrosGame game = new SnowBrosGame();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    @e/##               | L    | 1 | a wall is in the way
                    @^e/###             | R    | 1 | spikes are in the way
                    @oe/###             | R    | 1 | a snowball is in the way
                    @.e/#.#             | RDD  | 3 | that is the pit
                    @.e/#.#             | RR   | 2 | the player must rise or fall first
                    ..e/.../@../###     | URR  | 3 | the player must rise or fall first
                    e/././@/#           | UUU  | 3 | no rises are left in the air
                    jump: 0/e/@/#       | U    | 1 | jump is 0, and there is no ladder
                    @/=/e/#             | D    | 1 | a platform holds the player, and drop-through is off
                    @e/##               | >    | 1 | there is nothing to kick
                    height: 2/.#/@*/##  | R    | 1 | the ceiling is too low
                    air-jumps: 1/e/@/#  | J    | 1 | a jump from footing is U
                    air-jumps: 1/e/./././@/# | UJJ | 3 | no air jump is left
                    legend: A=door-a/@A*/###  | R | 1 | the door-a needs a
                    legend: c=crumbling/@c.*/#### | RRL | 3 | the crumbling can be entered only once
                    """)
    void anIllegalMoveIsToldWhy(String rows, String moves, int number, String why) {
        Replay.Illegal illegal = (Replay.Illegal) replay(rows, moves);
        assertThat(illegal.number()).isEqualTo(number);
        assertThat(illegal.why()).isEqualTo(why);
    }

    @Test
    void aSnowballTurnsOnceOnEachFloorAndBurstsOnTheGround() {
        Play play = game.play(Levels.read("e@.#/.==#/e.3$/####"));
        Replay.of(play, "L<");
        assertThat(play.remaining()).isEqualTo("the enemy at 2,2 and the coin at 2,3 are left");

        play = game.play(Levels.read(".@e#/.==#/e.3$/####"));
        Replay.of(play, "R>");
        Event kick = play.events().get(0);
        assertThat(kick.text()).isEqualTo("kick enemy right (sweeps enemy at 2,0)");
        assertThat(kick.trail())
                .containsExactly(new Cell(0, 2), new Cell(0, 1), new Cell(0, 0), new Cell(1, 0), new Cell(2, 0));
    }

    @Test
    void anEnemyInThePlayersCellGetsTheKickBeforeASnowball() {
        Play play = game.play(Levels.read("chains: false/@eo*/####"));
        assertThat(Replay.of(play, "R>>RR")).isEqualTo(new Replay.Won(5));
    }

    @Test
    void onlyEnemiesToBeClearedAreAThreat() {
        assertThat(replay("@9$/###", "R>R")).isEqualTo(new Replay.Won(3 + 9 * 2));
        assertThat(replay("collect: coins/@9$/###", "RR")).isEqualTo(new Replay.Won(2));
    }

    @Test
    void playersMoveAtOnceAndWaitWhenTheirMovesRunOut() {
        assertThat(replay("chains: false/1@@..2/######", "L<2RRR>")).isEqualTo(new Replay.Won(4 + 2 + 2 * 4));
        assertThat(replay("@@*/###", "2R")).isEqualTo(new Replay.Unfinished(1, "player 1 is not on an exit"));
    }

    @Test
    void aGridOfZeroToFourIsTheClassicNotation() {
        String classic = "start: 0,0/0 3 0 2/4 1 1 4";
        assertThat(replay(classic, ">")).isEqualTo(new Replay.Won(2));
        assertThat(replay("legend: P=start _=wall/P12/___", "R>")).isEqualTo(new Replay.Won(2 + 3 * 2));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    @ee$/####                | clear 2 enemies and take 1 coin (jump 2, drift 1)
                    collect: enemies/@e$*/#### | clear 1 enemy, then reach the exit (jump 2, drift 1)
                    @@**/####                | bring every player to an exit (jump 2, drift 1)
                    win: 2 gem/@./##         | have 2 gem (jump 2, drift 1)
                    air-jumps: 1/height: 2/wrap: sides/@*/## | reach the exit (jump 2, drift 1, air-jumps 1, height 2, wrap sides)
                    """)
    void theGoalIsToldInWords(String rows, String goal) {
        assertThat(game.goal(Levels.read(rows))).isEqualTo(goal);
    }

    private Replay replay(String rows, String moves) {
        return Replay.of(game.play(Levels.read(rows)), moves);
    }
}
