package dev.gridsolve.tomb.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.spi.Verdict;
import dev.gridsolve.tomb.Tomb;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A slash in a level is a line break. */
class MistakeTest {
    private static final String TILES = """
            tile: lever sets bridge
            tile: drawbridge needs not bridge
            tile: plate holds weight
            tile: gate needs weight
            tile: chute leads 0,5
            tile: boots gives boots
            tile: fire kills unless boots
            tile: red-key gives red
            tile: red-door spends red
            tile: slip needs brige
            legend: l=lever B=drawbridge p=plate g=gate q=chute b=boots f=fire r=red-key R=red-door s=slip
            legend: o=block O=pit i=ice c=crumbling h=conveyor-left k=conveyor-right
            """;

    private static Verdict check(String level) {
        return Tomb.read(TILES + level.replace('/', '\n')).check();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "l@B* | the explorer steps onto the lever at 0,0, which turns bridge on; after that, the exit at 0,3 lies behind the drawbridge at 0,2, which stays shut",
                "##.###/#.o.p#/#.@.##/#g####/#*#### | goes into a corner, and the plate at 1,4 needs it",
                ".R@rR* | the only red is spent on the red-door at 0,1",
                "*@kh | the explorer rides the conveyor-right at 0,2; after that, the ride never ends",
                "q@.*#. | the explorer takes the chute at 0,0; after that, the exit at 0,3 lies on the wrong side of the chute at 0,0",
                ".c@* | the exit at 0,3 lies behind the crumbling at 0,1, which can be entered only once"
            })
    void tellsTheMistakeInTheLevelsOwnWords(String level, String story) {
        assertThat(check(level))
                .isInstanceOfSatisfying(
                        Verdict.SoftLock.class, lock -> assertThat(lock.story()).contains(story));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "*@fb | boots | it lies behind the fire at 0,2, which kills without boots",
                "*@Ol | lever | it lies behind the pit at 0,2, which kills",
                "###p##/@iiii* | plate | it lies beyond the ice at 1,3, where nobody can stop"
            })
    void listsTheMechanismsThatNobodyReaches(String level, String what, String why) {
        assertThat(check(level).unreachable())
                .extracting(lost -> lost.what() + ": " + lost.why())
                .containsExactly(what + ": " + why);
    }

    @Test
    void offersASpellingForAnItemThatNothingProvides() {
        assertThat(check("l@s*"))
                .isInstanceOfSatisfying(
                        Verdict.Unsolvable.class,
                        lost -> assertThat(lost.reason())
                                .endsWith("nothing provides 'brige' (did you mean 'bridge'?)"));
    }

    @Test
    void aSoundLevelSaysThatItsGuardsWereLeftOut() {
        assertThat(Tomb.read("patrol: 0,0 0,4\n.....*\n###.##\n###@##").check())
                .isEqualTo(new Verdict.Sound(List.of(), "being caught by a guard is a lost life, and was not counted"));
    }
}
