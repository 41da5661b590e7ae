package org.example.sokoban;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.gridsolve.level.Excerpt;
import dev.gridsolve.search.Budget;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Game;
import dev.gridsolve.spi.Replay;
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
    void collectionsAreSplitIntoBoards() {
        String collection = """
                Some puzzles, by nobody

                ; First

                #####
                #@$.#
                #####

                6#|#@-$.#|2(3#)
                Title: Second
                Solution: 2R
                #####
                #@$?#
                #####
                """;
        assertEquals(
                List.of(
                        new Excerpt("First", 5, "#####\n#@$.#\n#####"),
                        new Excerpt("Second", 9, "######\n#@-$.#\n######"),
                        new Excerpt("", 12, "#####\n#@$?#\n#####")),
                game().notation().split(collection));
    }

    @Test
    void aLevelWithALegendOrCellsApartIsReadWhole() {
        for (String level : List.of("legend: b=box\n#####\n#@b.#\n#####\n", "-,#,#,#,#\n#,@,$,.,#\n#,#,#,#,#\n")) {
            assertEquals(List.of(new Excerpt("", 1, level)), game().notation().split(level));
        }
    }

    @Test
    void solutionsAreReadInEitherCaseAndWithRunLengths() {
        for (String moves : List.of("RRldR", "rrldr", "2R ld\nR")) {
            assertEquals(new Replay.Won(5), Replay.of(game().play(game().read(ROUND_THE_BOX)), moves));
        }
    }

    @Test
    void countsStepsAndNotPushes() {
        Warehouse level = game().read(ROUND_THE_BOX);
        assertEquals(new Answer.Optimal(5, "RRLDR"), game().solvers().get(0).solve(level, Budget.unlimited()));
    }
}
