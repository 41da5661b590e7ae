package dev.gridsolve.tomb.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.search.Budget;
import dev.gridsolve.tomb.compile.Detail;
import dev.gridsolve.tomb.compile.TombTask;
import dev.gridsolve.tomb.model.Maze;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DefeatTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "@Aa | key a at 0,2 lies behind door A at 0,1",
                "@#* | the exit at 0,2 is sealed off by walls",
                "@B* | the exit at 0,2 lies behind door B at 0,1, and there is no key b",
                "@Bb* | the exit at 0,3 lies behind door B at 0,1; key b at 0,2 lies behind door B at 0,1",
                "@←$ | the treasure at 0,2 lies on the wrong side of the one-way tile at 0,1",
                "@+* | the exit at 0,2 lies behind the lock at 0,1, and there is no small key",
                "@*#@ | for explorer 2, the exit at 0,1 is sealed off by walls",
                "@./---/<* | the exit at 1,0,1 lies on the wrong side of the stairs up at 1,0,0",
                "collect: cells/@.A | door A at 0,2 never opens, and there is no key a",
            })
    void namesWhatIsInTheWay(String level, String cause) {
        TombTask tomb = TombTask.of(Maze.read(level.replace('/', '\n')), Detail.SHAPE, Budget.unlimited());
        assertThat(new Defeat(tomb, tomb.task().start(), Budget.unlimited()).reason())
                .isEqualTo(cause);
    }
}
