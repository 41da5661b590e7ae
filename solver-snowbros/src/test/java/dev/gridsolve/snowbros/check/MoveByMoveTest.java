package dev.gridsolve.snowbros.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Limits;
import dev.gridsolve.snowbros.Levels;
import dev.gridsolve.spi.Verdict;
import org.junit.jupiter.api.Test;

/** The checker's last resort, which few levels come to. */
class MoveByMoveTest {
    private static Verdict check(String rows, Budget budget) {
        return new SnowBrosChecker(Levels.read(rows), budget).moveByMove();
    }

    @Test
    void passesOnEachVerdictOfTheRules() {
        assertThat(check("@.e/###", Budget.unlimited())).isInstanceOf(Verdict.Sound.class);
        assertThat(check("@#e/###", Budget.unlimited())).isInstanceOf(Verdict.Unsolvable.class);
        assertThat(check("jump: 0/e@./##./###", Budget.unlimited())).isInstanceOf(Verdict.SoftLock.class);
        assertThat(check("@.e/###", Limits.NONE.withStates(1).start())).isInstanceOf(Verdict.Unknown.class);
    }
}
