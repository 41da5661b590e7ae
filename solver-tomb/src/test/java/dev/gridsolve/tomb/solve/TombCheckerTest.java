package dev.gridsolve.tomb.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.search.Limits;
import dev.gridsolve.search.Stop;
import dev.gridsolve.spi.Replay;
import dev.gridsolve.spi.Unreachable;
import dev.gridsolve.spi.Verdict;
import dev.gridsolve.tomb.Tomb;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A slash in a level is a line break. */
class TombCheckerTest {
    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyz";

    @Test
    void tellsOfAWastedKey() {
        assertThat(check(".+@!+*"))
                .isEqualTo(new Verdict.SoftLock(
                        "RLL",
                        "the only small key goes into the lock at 0,1; after that, the exit at 0,5 lies behind the lock"
                                + " at 0,4, and no small key is left for it",
                        List.of(new Cell(0, 0), new Cell(0, 1), new Cell(0, 2), new Cell(0, 3)),
                        List.of()));
    }

    @Test
    void namesTheKeyAndTheDoor() {
        assertThat(check("collect: keys\n@Aa"))
                .isEqualTo(new Verdict.Unsolvable(
                        "key a at 0,2 lies behind door A at 0,1",
                        List.of(new Unreachable("key a", new Cell(0, 2), "it lies behind door A at 0,1"))));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a@→A* | R | steps onto the one-way tile at 0,2; after that, the exit at 0,4 lies behind door A",
                "$@→* | R | after that, the treasure at 0,0 lies on the wrong side of the one-way tile at 0,2",
                "*@>/---/... | R> | the explorer takes the stairs down at 0,2",
                "@*$→. | RRR | steps onto",
                "$@*→. | RR | steps onto",
                "@*#.←@* | 2L | explorer 2 steps onto the one-way tile at 0,4",
                "finish: start/@$→. | RR | the start at 0,0",
                "collect: cells/.@→. | R | the cell at 0,0",
                ".+@!!+*/##+#### | RRLLDUL | small keys go into the locks at 1,2 and 0,1"
            })
    void showsAShortWayToBeStranded(String level, String moves, String story) {
        assertThat(check(level)).isInstanceOfSatisfying(Verdict.SoftLock.class, lock -> {
            assertThat(lock.stuckMoves()).isEqualTo(moves);
            assertThat(lock.story()).contains(story);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@a→A*",
                "@*→.",
                "@$*→.",
                "collect: keys/a@A*→.",
                "ignore-doors: true/.+@!+*",
                "!+@!+*",
                "$@→./#.←./#*##"
            })
    void isSound(String level) {
        assertThat(check(level)).isEqualTo(new Verdict.Sound(List.of()));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "@!++* | a win has to open the locks at 0,2 and 0,3, but only 1 small key can be reached",
                "*@→$ | from the treasure at 0,3 there is no way on to an exit",
                "finish: anywhere/$←@→$ | something that the goal needs is left behind",
                "patrol: 0,1 0,3/@...* | no way past them"
            })
    void saysWhyNobodyWins(String level, String reason) {
        assertThat(check(level))
                .isInstanceOfSatisfying(
                        Verdict.Unsolvable.class,
                        lost -> assertThat(lost.reason()).contains(reason));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "@*a | it lies beyond the exit at 0,1, where the game is already won",
                "*@!++a | it lies behind the lock at 0,4, and no small key is left for it",
                "a←@→Ab/##*### | it lies behind door A at 0,4, where nobody can bring key a"
            })
    void listsWhatNoPlayTouches(String level, String why) {
        assertThat(check(level).unreachable()).extracting(Unreachable::why).containsExactly(why);
    }

    @Test
    void aWitnessDodgesTheGuardsWhereItCan() {
        Tomb tomb = Tomb.read("patrol: 0,2 0,4\n.←...@*\n###.###");
        String moves = ((Verdict.SoftLock) tomb.check()).stuckMoves();

        assertThat(tomb.replay("LLLL")).isInstanceOf(Replay.Illegal.class);
        assertThat(tomb.replay(moves)).isInstanceOf(Replay.Unfinished.class);
    }

    @Test
    void dozensOfLocksThatOpenInAnyOrderTakeLittleWork() {
        assertThat(checkQuickly(comb("@!", "+!$".repeat(50), 3, "*"))).isEqualTo(new Verdict.Sound(List.of()));
        assertThat(checkQuickly(comb("@!", "+!".repeat(50), 2, "+→*"))).isEqualTo(new Verdict.Sound(List.of()));
        assertThat(checkQuickly(comb("@!", "+!$".repeat(50), 3, "+*"))).isInstanceOf(Verdict.SoftLock.class);
        assertThat(checkQuickly(comb("@" + "!".repeat(49), "+$".repeat(50), 2, "*")))
                .isInstanceOf(Verdict.Unsolvable.class);
    }

    @Test
    void keysThatMayBeLeftBehindAreTrackedOnlyIfTheyMatter() {
        String doorsAndKeys = LETTERS.toUpperCase(Locale.ROOT) + LETTERS;
        assertThat(checkQuickly(comb("@", doorsAndKeys, 1, "→*"))).isEqualTo(new Verdict.Sound(List.of()));
        assertThat(checkQuickly(comb("@", doorsAndKeys, 1, "→Q*"))).isInstanceOf(Verdict.SoftLock.class);
    }

    @Test
    void provesNothingOnceALimitIsReached() {
        assertThat(Tomb.read(comb("@!", "+!$".repeat(50), 3, "*")).check(Limits.NONE.withStates(20)))
                .isEqualTo(new Verdict.Unknown(Stop.STATES));
    }

    /** A corridor with dead ends hanging from it, each so many of the given cells deep. */
    private static String comb(String head, String teeth, int depth, String tail) {
        int count = teeth.length() / depth;
        StringBuilder level = new StringBuilder(head + "..".repeat(count) + tail + "\n");
        for (int row = 0; row < depth; row++) {
            level.append("#".repeat(head.length()));
            for (int tooth = 0; tooth < count; tooth++) {
                level.append(teeth.charAt(tooth * depth + row)).append('#');
            }
            level.append("#".repeat(tail.length())).append('\n');
        }
        return level.toString();
    }

    private static Verdict checkQuickly(String level) {
        return Tomb.read(level).check(Limits.NONE.withStates(100_000));
    }

    private static Verdict check(String level) {
        return Tomb.read(level.replace('/', '\n')).check();
    }
}
