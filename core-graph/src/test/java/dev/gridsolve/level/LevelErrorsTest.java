package dev.gridsolve.level;

import static dev.gridsolve.level.Notations.BOXES;
import static dev.gridsolve.level.Notations.MAZE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.gridsolve.grid.Cell;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class LevelErrorsTest {
    private static final String BOX = "#####\n#@.*#\n#####\n";

    static List<Arguments> faults() {
        return List.of(
                arguments("", "line 1, column 1: the level is empty"),
                arguments("; nothing\n", "line 1, column 1: the level has no grid"),
                arguments("PK\3\4\0\0", "line 1, column 5: this is not UTF-8 text"),
                arguments("@.\n.\uFFFD", "line 2, column 2: this is not UTF-8 text"),
                arguments("#.*", "the level has no start; draw '@' or give start: ROW,COLUMN"),
                arguments("Small crypt\n###\n#*#\n###", "the level has no start"),
                arguments(
                        "; x\n  @..\n  .?*",
                        "line 3, column 4: unknown glyph '?'; the glyphs are space # * . 1..9 @ A..Z a..z ←"),
                arguments("@\033*", "line 1, column 2: unknown glyph '<U+001B>'"),
                arguments("@ . ?", "line 1, column 5: unknown glyph '?'"),
                arguments("@, ., wal", "line 1, column 7: unknown cell 'wal' (did you mean 'wall'?)"),
                arguments("[\n ['@', '.'],\n ['.', '?']]", "line 3, column 9: unknown glyph '?'"),
                arguments("[\"@.\", \".?\"]", "line 1, column 10: unknown glyph '?'"),
                arguments(
                        "\ndoor-cots: 3\n@*",
                        "line 2, column 1: unknown option 'door-cots' (did you mean 'door-cost'?)"),
                arguments(
                        "door-cost: 0\n@*",
                        "line 1, column 1: door-cost cannot be '0'; it takes a whole number from 1"),
                arguments("door-cost: 2\ndoor-cost: 3\n@*", "line 2, column 1: door-cost is given twice"),
                arguments("door-cost = 2\n@*", "line 1, column 1: an option needs a colon, as in 'door-cost: 2'"),
                arguments("dark\n@*", "line 1, column 1: an option needs a colon, as in 'dark: true'"),
                arguments(
                        "legend: x=wal\n@*",
                        "line 1, column 1: the legend gives 'x' the unknown tile 'wal' (did you mean 'wall'?)"),
                arguments("legend: x wall\n@*", "line 1, column 1: the legend cannot have 'x wall'"),
                arguments("legend: xy=wall\n@x*", "line 1, column 1: the legend names 'xy'"),
                arguments("start: 5,5\n@*", "line 1, column 1: start 5,5 is outside the 2x1 grid"),
                arguments("#####\n#@..\n#..*#\n#####\n", "line 2, column 5: this row has 4 cells where others have 5"),
                arguments("@..\n...*\n...", "line 2, column 4: this row has 4 cells where others have 3"),
                arguments("@,.,.\n.,.\n.,.,*", "line 2, column 4: this row has 2 cells"),
                arguments("Crypt\n" + BOX, "line 1, column 1: 'Crypt' could be a title or the first row"),
                arguments("Crypt 2.1\n" + BOX, "line 1, column 1: 'Crypt 2.1' could be a title"),
                arguments("Tomb.\n\n" + BOX, "line 1, column 1: 'Tomb.' could be a title"),
                arguments("# my level\n" + BOX, "line 1, column 1: '# my level' could be a title"),
                arguments("a\n@  ##*", "line 1, column 1: 'a' could be a title"),
                arguments("[\"@*\"", "line 1, column 1: the closing ] of this array is missing"),
                arguments("[\"@*\"]\ndark: true", "line 2, column 1: there is more after the array"),
                arguments("{\"rows\": 1}", "line 1, column 8: this is a JSON object"),
                arguments("[['wal', '@', '*'], ['#', '#', '#']]", "line 1, column 4: unknown cell 'wal'"),
                arguments("@,*\n# a note\n.,.", "line 2, column 1: a comment starts with ';'"),
                arguments("[[[[1]]]]", "line 1, column 4: arrays nest too deeply"),
                arguments("@".repeat(10), "line 1, column 10: the level has over 9 starts"),
                arguments("@" + ".".repeat(4096), "line 1, column 4097: the row has over 4096 cells"),
                arguments("@" + ",.".repeat(4096), "line 1, column 8193: the row has over 4096 cells"),
                arguments("@\n" + ".\n".repeat(4096), "line 4097, column 1: the grid has over 4096 rows"),
                arguments(
                        "@" + ".".repeat(4095) + "\n---\n" + ".\n".repeat(4096),
                        "line 2051, column 1: the grid is 4096x2049 on each of 2 floors"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("faults")
    void saysWhereAndWhy(String text, String message) {
        assertThatThrownBy(() -> MAZE.read(text).starts())
                .isInstanceOf(LevelException.class)
                .hasMessageStartingWith(message)
                .hasMessageNotContaining("\n");
    }

    @Test
    void refusesFloorsInAGameWithout() {
        assertThatThrownBy(() -> BOXES.read("[[\"@$\",\"..\"],[\"..\"]]")).hasMessageContaining("has one floor");
    }

    @Test
    void locatesAGamesOwnErrors() {
        Blueprint level = MAZE.read("Crypt\n\n@, .\n., *\n");
        assertThat(level.error(new Cell(1, 1), "no").location()).contains(new Location(4, 4));
    }
}
