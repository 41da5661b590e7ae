package dev.gridsolve.snowbros;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.search.Limits;
import dev.gridsolve.snowbros.plugin.SnowBrosGame;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.spi.Unreachable;
import dev.gridsolve.spi.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckTest {
    /** Far fewer than the states of the larger levels here, so that they pass only by working on regions. */
    private static final int STATES = 20_000;

    private final SnowBrosGame game = new SnowBrosGame();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    jump: 0/e@./##./###       | RD  | the player goes to 1,2, with no way back; from there the enemy at 0,0 is out of reach
                    ..e/.../.../@o./###       | >   | the player kicks the snowball at 3,1 to the right, then stands at 3,0; from there the enemy at 0,2 is out of reach
                    .e@../^###^/.###e/#####   | L<  | the player kicks the enemy at 0,1 to the left, then stands at 0,1; from there the enemy at 2,4 is out of reach
                    jump: 0/legend: c=crumbling/*@c../##### | RR | the player enters the crumbling at 0,2, then stands at 0,3; from there no exit can be reached
                    jump: 0/legend: t=treasure/e@t/##./### | RD | the player goes to 1,2, with no way back; from there the enemy at 0,0 is out of reach
                    legend: A=door-a/..eA/..../..../@o../#### | > | the player kicks the snowball at 3,1 to the right, then stands at 3,0; from there the enemy at 0,2 is out of reach
                    jump: 0/*@@./###./####    | 2RD | the players go to 0,1 and 1,3, with no way back; from there not every player can reach an exit
                    """)
    void aSoftLockHasAShortestWitnessAndAStory(String rows, String moves, String story) {
        Verdict.SoftLock lock = (Verdict.SoftLock) check(Levels.read(rows));
        assertThat(lock.stuckMoves()).isEqualTo(moves);
        assertThat(lock.story()).isEqualTo(story);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                // The coin cannot be passed without being taken.
                "jump: 0/@$./##./##$/###",
                // Play ends at the exit, before the pit behind it.
                "jump: 0/@*./##./###",
                // A fall into the pit is a lost life, and no soft-lock.
                "jump: 0/e@./##.",
                // So is a fall through a bridge that is open.
                "jump: 0/tile: lever toggles up/tile: span needs not up/legend: l=lever B=span/l@..*/##BB#",
                // Whichever way the weapon is kicked, it ends in the cellar.
                "@e./##^/##e/###"
            })
    void whatOnlyLooksLikeATrapIsSound(String rows) {
        assertThat(check(Levels.read(rows))).isEqualTo(new Verdict.Sound(List.of()));
    }

    @Test
    void aCoinOutOfReachIsListedEvenIfItIsNotNeeded() {
        assertThat(check(Levels.read("collect: enemies/$#@e/####")))
                .isEqualTo(new Verdict.Sound(
                        List.of(new Unreachable("coin", new Cell(0, 0), "walls or spikes seal it off"))));
    }

    @Test
    void manySnowballsAndPlayersAreNotTriedInEveryCombination() {
        String level = Levels.generate(3, "enemies=300 snowballs=80 coins=100 players=9 exits=2");
        assertThat(check(game.read(level))).isInstanceOf(Verdict.Sound.class);
    }

    @Test
    void aLongRunOfForcedCoinsIsSound() {
        String rows = "jump: 0/@" + "$".repeat(40) + "./" + "#".repeat(41) + "*/" + "#".repeat(42);
        assertThat(check(Levels.read(rows))).isInstanceOf(Verdict.Sound.class);
    }

    @Test
    void wastingEveryWeaponIsFoundAmongManyOrders() {
        // Each of 30 enemies can be kicked down the shaft to the right, or thrown away to the left.
        String rows = "^." + "e.".repeat(30) + "@^/." + "#".repeat(62) + "./." + "#".repeat(62) + "e/" + "#".repeat(64);
        Verdict verdict = check(Levels.read(rows));
        assertThat(((Verdict.SoftLock) verdict).story()).endsWith("the enemy at 2,63 is out of reach");
    }

    private Verdict check(Stage level) {
        return game.checker()
                .orElseThrow()
                .check(level, Limits.NONE.withStates(STATES).start());
    }
}
