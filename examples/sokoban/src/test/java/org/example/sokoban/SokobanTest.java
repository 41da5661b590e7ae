package org.example.sokoban;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.gridsolve.search.Budget;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Game;
import dev.gridsolve.testkit.GameContract;
import java.util.List;
import org.junit.jupiter.api.Test;

class SokobanTest extends GameContract<Warehouse> {
    private static final String ROUND_THE_BOX = """
            ######
            #    #
            #@$ .#
            #  $.#
            ######
            """;

    @Override
    protected Game<Warehouse> game() {
        return new Sokoban();
    }

    @Override
    protected List<String> levels() {
        return List.of(
                ROUND_THE_BOX, "#####\n#@$.#\n#####\n", "#####\n#$@.#\n#####\n", "######\n#+$ -#\n#_  *#\n######\n");
    }

    @Override
    protected String hardLevel() {
        return ROUND_THE_BOX;
    }

    @Test
    void countsStepsAndNotPushes() {
        Warehouse level = game().read(ROUND_THE_BOX);
        assertEquals(new Answer.Optimal(5, "RRLDR"), game().solvers().get(0).solve(level, Budget.unlimited()));
    }
}
