package org.example.rushhour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.gridsolve.level.Excerpt;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.search.Budget;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Game;
import dev.gridsolve.spi.Replay;
import dev.gridsolve.testkit.GameContract;
import java.util.List;
import org.junit.jupiter.api.Test;

class RushHourTest extends GameContract<Traffic> {
    private static final String ONE_IN_THE_WAY = """
            ..x..
            AAB..
            ..B..
            .....
            """;

    @Override
    protected Game<Traffic> game() {
        return new RushHour();
    }

    @Override
    protected List<String> levels() {
        return List.of(ONE_IN_THE_WAY, "AA.x\n....\n", "..AA\nBB..\n", "..BCC\nAAB.D\n....D\n.EE..\n");
    }

    @Override
    protected String hardLevel() {
        return ONE_IN_THE_WAY;
    }

    @Test
    void aSlideOfAnyLengthIsOneMove() {
        Traffic level = game().read(ONE_IN_THE_WAY);
        assertEquals(new Answer.Optimal(2, "B+1 A+3"), game().solvers().get(0).solve(level, Budget.unlimited()));
        assertEquals(
                "move 1 (A+3) is illegal: the car has no room to go so far",
                Replay.of(game().play(level), "A+3").describe());
    }

    @Test
    void aBentCarIsRefused() {
        assertThrows(LevelException.class, () -> game().read("AAB.\n..BB\n"));
    }

    @Test
    void aLineOfADatabaseIsABoard() {
        assertEquals(
                List.of(new Excerpt("", 2, "ooooo\nAAoBo\noooBo\nooooo\nxoooo\n")),
                game().notation().split("board\tcost\n02 oooooAAoBooooBooooooxoooo 14\n"));
    }
}
