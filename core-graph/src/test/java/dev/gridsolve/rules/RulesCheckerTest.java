package dev.gridsolve.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Limits;
import dev.gridsolve.search.Stop;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.Unreachable;
import dev.gridsolve.spi.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;

class RulesCheckerTest {
    /** Some 10^8 states. */
    private static final String WAREHOUSE = """
            ..........
            .ox....ox.
            ....@.....
            .ox....ox.
            ..........
            """;

    @Test
    void aLevelWithNoWrongMoveIsSound() {
        assertThat(check(".@o.x")).isEqualTo(new Verdict.Sound(List.of()));
    }

    @Test
    void tellsTheMistakeAndWhereItLeavesThePlayer() {
        assertThat(check(".o@x\n...#"))
                .isEqualTo(new Verdict.SoftLock(
                        "L",
                        "move 1 (L) takes the player from 0,2 to 0,1, and the box from 0,1 to 0,0 (push at 0,1);"
                                + " after that, no moves win",
                        List.of(
                                new Cell(0, 1),
                                new Cell(0, 2),
                                new Cell(0, 3),
                                new Cell(1, 0),
                                new Cell(1, 1),
                                new Cell(1, 2)),
                        List.of()));
    }

    @Test
    void namesWhatNoPlayTouchesByItsTile() {
        assertThat(check("@ox#o")).isEqualTo(new Verdict.Sound(List.of(untouched("wooden crate", 4))));
        assertThat(check("@o.#x"))
                .isEqualTo(new Verdict.Unsolvable(
                        "no sequence of moves wins, and none touches the target at 0,4",
                        List.of(untouched("target", 4))));
    }

    @Test
    void playEndsAtTheFirstWin() {
        assertThat(check("@ox.")).isEqualTo(new Verdict.Sound(List.of()));
    }

    @Test
    void findsASoftLockInAHugeSpaceWithoutExploringIt() {
        Crates crates = Crates.read(WAREHOUSE);
        Verdict verdict = RulesChecker.check(
                crates, crates.plan(), Limits.NONE.withStates(400_000).start());

        assertThat(verdict).isInstanceOf(Verdict.SoftLock.class);
        List<Crates.State> play =
                new Continuations<>(crates).along(Move.parse(((Verdict.SoftLock) verdict).stuckMoves()));
        assertThat(play).noneMatch(crates::won);
        assertThat(play.get(play.size() - 1).crates())
                .as("a crate against the outer wall can reach no target")
                .anyMatch(at -> at.row() % 4 == 0 || at.column() % 9 == 0);
    }

    @Test
    void provesNothingOnceALimitIsReached() {
        assertThat(RulesChecker.check(
                        Crates.read(WAREHOUSE), Limits.NONE.withStates(50).start()))
                .isEqualTo(new Verdict.Unknown(Stop.STATES));
    }

    private static Verdict check(String level) {
        Crates crates = Crates.read(level);
        return RulesChecker.check(crates, crates.plan(), Budget.unlimited());
    }

    private static Unreachable untouched(String what, int column) {
        return new Unreachable(what, new Cell(0, column), "no play touches it");
    }
}
