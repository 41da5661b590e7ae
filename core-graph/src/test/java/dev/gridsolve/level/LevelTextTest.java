package dev.gridsolve.level;

import static dev.gridsolve.level.Notations.BOXES;
import static dev.gridsolve.level.Notations.MAZE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.grid.Cell;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each way of writing a level gives the clean file's result. */
class LevelTextTest {
    private static final String CLEAN = "#####\n#@.a#\n#A.*#\n#####\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#####\n#@.a#\n#A.*#\n#####",
                "\uFEFF#####\r\n#@.a#\r\n#A.*#\r\n#####\r\n",
                "#####\r#@.a#\r#A.*#\r#####\r",
                "\n\n    #####  \n    #@.a#\t\n\n   \n    #A.*#\n    #####\n\n\n",
                "\t#####\n\t#@.a#\n\t\n\t#A.*#\n\t#####\n",
                "; a comment: with a colon, and commas\n;;;;\n#####\n#@.a#\n  ; more\n#A.*#\n#####\n",
                "```text\n#####\n#@.a#\n#A.*#\n#####\n```\n",
                "#####\n#@ a#\n#A\u00A0*#\n#####\n",
                "# # # # #\n# @ . a #\n# A . * #\n# # # # #\n",
                "  # # # # # \n  # @   a #\n  # A   * #\n  # # # # #\n",
                "#,#,#,#,#\n#,@,.,a,#\n\n#,A,.,*,#\n#,#,#,#,#\n",
                "#, #, #, #, #,\n#, @, ., a, #,\n#, A, ., *, #,\n#, #, #, #, #\n,,,,\n,,,,\n",
                "sep=;\n; a\n#;#;#;#;#\n#;@;;a;#\n#;A;;*;#\n#;#;#;#;#\n;;;;\n",
                ";;;;;\n;#;#;#;#;#\n;#;@;.;a;#\n;#;A;.;*;#\n;#;#;#;#;#\n",
                "#\t#\t#\t#\t#\t\n#\t@\t\ta\t#\t\n#\tA\t\t*\t#\t\n#\t#\t#\t#\t#\t\n",
                "\"#\",\"#\",\"#\",\"#\",\"#\"\n\"#\",\"@\",\"\",\"a\",\"#\"\n#,A,\" \",*,#\n#,#,#,#,#\n",
                "wall,#,#,#,#\n#,Start,floor,Key A,#\n#,door-a,.,exit,#\n#,#,#,#,#\n",
                "[\"#####\",\"#@.a#\",\"#A.*#\",\"#####\"]",
                "// exported\n[\n  \"#####\",\n  \"#\\u0040 a#\", // start\n  \"#A.*#\",\n  \"#####\",\n]\n",
                "[[\"#####\"],[\"#@.a#\"],[\"#A.*#\"],[\"#####\"]]",
                "[[\"#\",\"#\",\"#\",\"#\",\"#\"],[\"#\",\"@\",\"\",\"a\",\"#\"],['#','A',null,'*','#'],[#,#,#,#,#]]",
                "String[] maze = new String[] {\n\"#####\",\n\"#@.a#\",\n\"#A.*#\",\n\"#####\"\n};\n",
                "char[][] maze = {{'#','#','#','#','#'}, {'#','@','.','a','#'},\n"
                        + "new char[] {'#','A','.','*','#'}, /* last */ {'#','#','#','#','#'}};",
                "{'#','#','#','#','#'},\n{'#','@','.','a','#'},\n{'#','A','.','*','#'},\n{'#','#','#','#','#'}",
                "legend: 10=wall, -1=floor, 2=start\n10 10 10 10 10\n10  2 -1  a 10\n10  A -1  * 10\n10 10 10 10 10",
                "legend: 🧱=wall ==exit ,=floor\n🧱🧱🧱🧱🧱\n🧱@,a🧱\n🧱A,=🧱\n🧱🧱🧱🧱🧱\n",
                "legend: [=wall ]=wall :=floor ;=wall\n[]###\n;@:a#\n#A.*#\n#####\n",
                "#####\n#S.a#\n#A.*#\n#####\n",
            })
    void readsAsTheCleanFile(String text) {
        assertThat(MAZE.read(text).text()).isEqualTo(CLEAN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Door-Cost: 3", "  door cost :3 ", "doorCost: 3,,,,", "\"door-cost: 3\",\"\"", "door-cost:,3,,"})
    void readsAnOptionHoweverItIsSpelt(String header) {
        assertThat(MAZE.read(header + "\n@,*\n").text()).isEqualTo("door-cost: 3\n@*\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"start: 0,1", "start: 0,1,,,", "\"start: 0,1\",,", "start:,\"0,1\",", "start: 0, 1;;;"})
    void keepsTheCommaInACell(String header) {
        Blueprint level = MAZE.read(header + "\n@.*\n");
        assertThat(level.starts()).containsExactly(new Cell(0, 1));
        assertThat(level.tile(0)).isEqualTo(Notations.FLOOR);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Crypt\n\n",
                "The Crypt 2\n",
                "Sanctum\n",
                "7\n",
                "Crème\u0301 墓\n",
                "King's tomb\n\n",
                "Title: Crypt\n"
            })
    void takesATitleForOne(String title) {
        Blueprint level = MAZE.read(title + CLEAN);
        assertThat(level.title()).isEqualTo(title.replace("Title: ", "").strip());
        assertThat(level.text()).isEqualTo("title: " + level.title() + "\n" + CLEAN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Crypt,,\n,,\n@,,*\n",
                "Crypt\n@ . *\n",
                "\"Crypt\";\"\"\n@;.;*",
                "Crypt\n[\"@.*\"]",
                "Crypt\nS.*"
            })
    void takesATitleOverAnyFormOfGrid(String text) {
        assertThat(MAZE.read(text).text()).isEqualTo("title: Crypt\n@.*\n");
    }

    @Test
    void optionsSetATitleApart() {
        assertThat(MAZE.read("Dark\ndark: true\n@..*").text()).isEqualTo("title: Dark\ndark: true\n@..*\n");
    }

    @Test
    void readsWholeNumbersThatHaveAPoint() {
        assertThat(MAZE.read("[[1. 2.]\n [3.0 4]]").text()).isEqualTo("12\n34\n");
    }

    @Test
    void keepsAFirstRowOfLetters() {
        assertThat(MAZE.read("aAb\n@.*\n").text()).endsWith("aAb\n@.*\n");
        assertThat(MAZE.read("Sab\n\n..*\n").text()).endsWith("@ab\n..*\n");
        assertThat(MAZE.read("title:\nCrypt\n@...*\n").height()).isEqualTo(2);
        assertThat(MAZE.read("  a\n@  .*\n").text()).isEqualTo("..a..\n@...*\n");
        assertThat(MAZE.read("  a\n\n@ #*\n").text()).isEqualTo("..a.\n....\n@.#*\n");
        assertThat(MAZE.read("a,,\n@,,*\n").text()).isEqualTo("a..\n@.*\n");
    }

    @Test
    void fillsAGridDrawnWithSpaces() {
        assertThat(MAZE.read("\n  *\n\n@ ##\n\n").text()).isEqualTo("....\n..*.\n....\n@.##\n");
        assertThat(MAZE.read(" \n   \n@ *\n#.#\n   \n").text()).isEqualTo("...\n...\n@.*\n#.#\n...\n");
        assertThat(MAZE.read("*  \n@##\n").text()).isEqualTo("*..\n@##\n");
        assertThat(MAZE.read("@   *").text()).isEqualTo("@...*\n");
        assertThat(MAZE.read(";;;\n;;*\n@;#;#\n").text()).isEqualTo("...\n..*\n@##\n");
    }

    @Test
    void wallsSealOffAShortRow() {
        assertThat(MAZE.read("###.\n#@###\n#..*#\n#####\n").text()).isEqualTo("###.#\n#@###\n#..*#\n#####\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@.*\n...\n---\n.a\n",
                "@,.,*\n.,.,.\n---,,\n.,a,\n",
                "[[\"@.*\",\"...\"],[\".a\"]]",
                "[\"@.*\",\"...\",\"---\",\".a\"]",
                "[[['@','.','*'],['.','.','.']],[['.','a']]]"
            })
    void fillsSmallFloorsWithWall(String text) {
        assertThat(MAZE.read(text).text()).isEqualTo("@.*\n...\n---\n.a#\n###\n");
    }

    @Test
    void readsStandardBoxPuzzles() {
        Blueprint level = BOXES.read("; 12\n\n  ####\n###_.#\n#@ $#\n---\n####\nTitle: Tiny\nAuthor: Anon\n");
        assertThat(level.text()).isEqualTo("title: Tiny\n--####\n###-.#\n#@-$#-\n------\n####--\n");
    }

    @Test
    void flagsWinOverHeadersGlyphByGlyph() {
        List<Setting> flags = List.of(new Setting("legend", "y=exit"), new Setting("door-cost", "4"));
        assertThat(MAZE.read("door-cost: 2\nlegend: x=wall y=wall\n@xyz", flags).text())
                .isEqualTo("door-cost: 4\n@#*z\n");
    }

    @Test
    void writesALegendOnlyWhereGlyphsFallShort() {
        assertThat(MAZE.read("legend: q=cost-250\n@q*").text()).isEqualTo("legend: %=cost-250\n@%*\n");
        assertThat(MAZE.read("start: 0,1\n@.S*").text()).isEqualTo("start: 0,1\nlegend: S=door-s\n..S*\n");
    }
}
