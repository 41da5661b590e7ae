package dev.gridsolve.tomb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Replay;
import dev.gridsolve.spi.Unreachable;
import dev.gridsolve.spi.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code any-start}, and exits that are a whole edge. */
class StartsAndExitsTest {
    private static Tomb anyStart(String rows) {
        return Tomb.read("any-start: true\n" + rows);
    }

    @Test
    void solvesFromTheCheapestStartAndSaysWhich() {
        Tomb tomb = anyStart("@..*.@");
        assertThat(tomb.solve()).isEqualTo(new Answer.Optimal(2, "2LL"));
        assertThat(List.of(tomb.replay("2LL"), tomb.replay("1RRR"), tomb.replay("RRR")))
                .containsExactly(new Replay.Won(2), new Replay.Won(3), new Replay.Won(3));
        assertThat(tomb.replay("3L").describe()).contains("there is no player 3");
    }

    @Test
    void isUnsolvableIfAnyStartIs() {
        Tomb tomb = anyStart(".+@!+*#@");
        assertThat(((Answer.Unsolvable) tomb.solve()).reason()).startsWith("from start 2 at 0,7, ");
        assertThat(((Verdict.Unsolvable) tomb.check()).reason()).startsWith("from start 2 at 0,7, ");
    }

    @Test
    void givesASoftLockThatReplaysFromItsStart() {
        Tomb tomb = anyStart("@*+!@+.");
        Verdict.SoftLock lock = (Verdict.SoftLock) tomb.check();
        assertThat(lock.story()).startsWith("from start 2 at 0,4, ");
        assertThat(lock.stuckMoves()).startsWith("2");
        assertThat(tomb.replay(lock.stuckMoves())).isInstanceOf(Replay.Unfinished.class);
    }

    @Test
    void listsOnlyWhatNoStartReaches() {
        Verdict verdict = anyStart("@a*#@b*#c").check();
        assertThat(verdict).isInstanceOf(Verdict.Sound.class);
        assertThat(verdict.unreachable()).extracting(Unreachable::at).containsExactly(new Cell(0, 8));
    }

    @ParameterizedTest
    @CsvSource({"right, RRR", "left, L", "top, U", "Bottom, DD"})
    void anEdgeIsAnExit(String edge, String moves) {
        Tomb tomb = Tomb.read("exit: " + edge + "\n#.##.\n.@...\n#*###\n#.##.");
        assertThat(tomb.solve().orElseThrow().moves()).isEqualTo(moves);
        assertThat(tomb.check()).isEqualTo(new Verdict.Sound(List.of()));
    }

    @Test
    void refusesAnEdgeOfWallsAndAMisspeltOne() {
        assertThatThrownBy(() -> Tomb.read("exit: right\n@.#")).hasMessageContaining("the right edge is all wall");
        assertThatThrownBy(() -> Tomb.read("exit: rihgt\n@.."))
                .hasMessageContaining("line 1")
                .hasMessageContaining("or left, right, top or bottom");
    }
}
