package dev.gridsolve.cli.project;

import static dev.gridsolve.cli.project.Workspace.CUT_OFF;
import static dev.gridsolve.cli.project.Workspace.SOFT_LOCK;
import static dev.gridsolve.cli.project.Workspace.SOUND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.gridsolve.cli.Run;
import dev.gridsolve.cli.io.Environment;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectTest {
    private final Workspace game;

    ProjectTest(@TempDir Path folder) {
        game = new Workspace(folder);
    }

    private static List<Object> all(Run run, String member) {
        return run.answers().stream().map(answer -> answer.get(member)).toList();
    }

    @Test
    void isFoundFromBelowAndNamesLevelsFromItsOwnFolder() {
        game.with(
                        "gridsolve.toml",
                        "\uFEFFgame = 'tomb'\r\nlevels = ['maps/**/*.txt', '!maps/old/*', 'one[1].lvl']\r\n")
                .with("maps/a.txt", SOUND)
                .with("maps/deep/er/b.txt", SOFT_LOCK)
                .with("maps/old/c.txt", SOUND)
                .with("maps/.history/d.txt", SOUND)
                .with("maps/other/e.txt", SOUND)
                .with("maps/other/gridsolve.toml", "")
                .with("one[1].lvl", SOUND);
        Workspace below = new Workspace(game.root().resolve("maps/deep"));

        assertThat(all(below.run("check", "--json"), "level"))
                .containsExactly("maps/a.txt", "maps/deep/er/b.txt", "one[1].lvl");
        assertThat(below.run("check").exitCode()).isEqualTo(1);
        assertThat(all(below.run("solve", "--json"), "cost")).containsExactly(2, 3, 2);
    }

    @Test
    void aFolderThatCannotBeListedIsOneInvalidLevel() {
        game.withProject()
                .with("maps/a.txt", SOUND)
                .with("maps/shut/b.txt", SOUND)
                .with("maps/shut/c.txt", SOUND);
        File shut = game.root().resolve("maps/shut").toFile();
        try {
            assumeTrue(shut.setReadable(false) && !shut.canRead(), "permissions do not bind this user");
            Run run = game.run("check", "--json");
            assertThat(all(run, "level")).containsExactly("maps/a.txt", "maps/shut");
            assertThat(all(run, "verdict")).containsExactly("sound", "invalid");
            assertThat(run.out()).contains("permission denied");
            assertThat(run.exitCode()).isEqualTo(2);
        } finally {
            shut.setReadable(true);
        }
    }

    @Test
    void aFlagBeatsAHeaderWhichBeatsTheProject() {
        String level = "@aA*\n";
        game.withProject("[options]", "door-cost = 10", "[level.'maps/[cd].txt']", "door-cost = 20")
                .with("maps/a.txt", level)
                .with("maps/b.txt", "door-cost: 30\n" + level)
                .with("maps/c.txt", level)
                .with("maps/d.txt", "door-cost: 30\n" + level);

        assertThat(all(game.run("solve", "--json"), "cost")).containsExactly(12, 32, 22, 32);
        assertThat(all(Run.of("tomb", "solve", game.path("maps"), "--json"), "cost"))
                .containsExactly(12, 32, 22, 32);
        assertThat(all(game.run("solve", "--json", "--door-cost", "40"), "cost"))
                .containsOnly(42);
    }

    @Test
    void thatHoldsForMapsAndGraphsToo() {
        game.withDungeon()
                .withProject(
                        "[options]",
                        "legend = 'Hero=start Urn=ignore Chest=treasure'",
                        "finish = 'anywhere'",
                        "[level.'maps/*.dot']",
                        "start = 'b'",
                        "finish = 'exit'",
                        "exit = 'c'")
                .edit(
                        "maps/vault.tmx",
                        " <tileset",
                        "<properties><property name='finish' value='exit'/></properties><tileset")
                .with("maps/plain.dot", "digraph { a -> b -> c }")
                .with("maps/started.dot", "digraph { graph [start=a]; a -> b -> c }");
        String vault = game.path("maps/vault.tmx");

        assertThat(game.run("solve", vault, "--json").answer().get("goal"))
                .asString()
                .endsWith("reach the exit");
        assertThat(game.run("solve", vault, "--json", "--legend", "Chest=ignore")
                        .answer())
                .containsEntry("cost", 2);
        assertThat(all(game.run("solve", game.path("maps/plain.dot"), game.path("maps/started.dot"), "--json"), "cost"))
                .containsExactly(1, 2);
    }

    @Test
    void everyCommandOfItsGameUsesItAndNoOtherGameDoes() {
        game.withProject("[options]", "legend = 'W=wall'", "algorithm = 'bfs'")
                .with("maps/a.txt", "@.*W\n")
                .with("b.txt", "@.*\n###\n");

        assertThat(Run.of("tomb", "show", game.path("maps/a.txt")).out()).contains("@.*#");
        assertThat(game.run("solve", "--json").answer()).containsEntry("algorithm", "bfs");
        assertThat(Run.withInput(new Environment(game.root(), Map.of()), "@.*W", "check", "-")
                        .exitCode())
                .isZero();
        assertThat(Run.of("snowbros", "solve", game.path("b.txt")).exitCode()).isZero();
    }

    @Test
    void anExpectedVerdictPassesAndAnyOtherFails() {
        game.withProject("[level.'maps/a.txt']", "expect = 'soft-lock'").with("maps/a.txt", SOFT_LOCK);
        assertThat(game.run("check").exitCode()).isZero();
        assertThat(game.run("solve").exitCode()).isZero();

        Run mended = game.with("maps/a.txt", SOUND).run("check", "--json");
        assertThat(mended.exitCode()).isEqualTo(1);
        assertThat(mended.answer())
                .containsEntry("expected", "soft-lock")
                .containsEntry(
                        "failures",
                        List.of(Map.of("rule", "unexpected", "file", "gridsolve.toml", "line", 4, "column", 1)));
        assertThat(game.run("check").out()).contains("Fails    the project expects soft-lock");

        assertThat(game.with("maps/a.txt", "@#*\n").run("check").exitCode()).isEqualTo(1);
        assertThat(game.edit("gridsolve.toml", "soft-lock", "unsolvable")
                        .run("solve")
                        .exitCode())
                .isZero();
        assertThat(game.with("maps/a.txt", "").run("check").exitCode()).isEqualTo(2);
    }

    @Test
    void whatIsOutOfReachFailsOnlyWhereThatIsAskedFor() {
        game.withProject().with("maps/a.txt", CUT_OFF).with("maps/b.txt", SOUND);
        assertThat(game.run("check").exitCode()).isZero();
        assertThat(game.run("check", "--fail-on", "unreachable").exitCode()).isEqualTo(1);

        Run strict = game.withProject("fail-on = ['unreachable']").run("check");
        assertThat(strict.exitCode()).isEqualTo(1);
        assertThat(strict.out()).contains("Fails    out of reach at maps/a.txt:1:1");
        assertThat(strict.err()).isEqualTo("2 levels: 2 sound; 1 failed\n");
        assertThat(game.run("check", "--fail-on", "none").exitCode()).isZero();
        assertThat(game.withProject("fail-on = ['unreachable']", "[level.'maps/a.txt']", "fail-on = []")
                        .run("check")
                        .exitCode())
                .isZero();
    }

    @Test
    void aTableMayNameOneLevelOfAFile() {
        game.withProject("[level.'maps/all.jsonl#trap']", "expect = 'soft-lock'")
                .with(
                        "maps/all.jsonl",
                        "{\"id\":\"hall\",\"level\":\"@.*\"}\n{\"id\":\"trap\",\"level\":\".+@!+*\"}\n");

        assertThat(game.run("check").exitCode()).isZero();
        assertThat(game.edit("gridsolve.toml", "#trap", "#trapp").run("check").err())
                .contains("gridsolve.toml:3:1: there is no level called 'trapp'", "'trap'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            game='tomb';levels='maps';fail_onn=[]                       | 3:1: unknown key 'fail_onn'
            game='tomb';levels='maps';[option]                          | 3:1: unknown key 'option'
            game='tomb';levels='maps';[options];door-cots=3             | 4:1: unknown option 'door-cots'
            game='tomb';levels='maps';[options];door-cost='x'           | 4:1: door-cost cannot be 'x'
            game='tomb';levels='maps';[options];legend={B='wall'}       | 4:1: 'legend' takes text
            game='tomb';levels='maps';[options];legend='B=wlal'         | 4:1: the legend gives 'B' the unknown tile
            game='tomb';levels='maps';[options];start='9,9'             | 4:1: start 9,9 is outside
            game='tomb';levels='maps';[options];algorithm='bsf'         | 4:1: tomb has no algorithm 'bsf'
            game='tomb';levels='maps';fail-on=['unreachble']            | 3:10: fail-on cannot be 'unreachble'
            game='tomb';levels='maps';[level.'maps/a.txt'];expct=1      | 4:1: unknown option 'expct'
            game='tomb';levels='maps';[level.'maps/a.txt'];expect='won' | 4:1: expect cannot be 'won'
            game='tomb';levels='maps';[level.'maps/b.txt']              | 3:1: 'maps/b.txt' matches no file
            game='tomb';levels='maps';level=3                           | 3:1: 'level' must be a table
            game='tomb';levels=[;'maps',;'mpas/*.txt']                  | 4:1: 'mpas/*.txt' matches no file
            game='tomb';levels=['maps/{a']                              | 2:9: 'maps/{a' is no pattern
            game='tomb';levels=['maps','!maps']                         | 2:16: this leaves no levels
            game='tomb';levels=[]                                       | 2:1: say where the levels are
            levels='maps';game='tmob'                                   | 2:1: there is no game 'tmob'
            levels='maps'                                               | 1:1: name one game
            game='tomb';levels=maps                                     | 2:8: this is not valid TOML
            """)
    void aFaultIsOneLineThatTellsWhereItIs(String lines, String complaint) {
        Run run = game.with("gridsolve.toml", lines.replace(';', '\n'))
                .with("maps/a.txt", SOUND)
                .run("solve");

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains("gridsolve.toml:" + complaint);
    }

    @Test
    void withoutOneTheCommandsSayWhatToDo() {
        Run run = game.run("check", "--report", "out.xml");

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("there is no gridsolve.toml", "gridsolve init");
        assertThat(game.run("init").err()).contains("found no map");
    }

    @Test
    void initTakesTheLevelsAndLeavesWhatLiesBesideThem() {
        game.with("stages/one.txt", "@..*\n####\n")
                .with("notes.txt", "Buy milk, eggs.\n")
                .with("package.json", "{\"name\":\"x\"}");

        assertThat(game.run("init", "snowbros").exitCode()).isZero();
        assertThat(game.read("gridsolve.toml")).startsWith("game = \"snowbros\"\nlevels = [\"stages/**/*.txt\"]\n");
        assertThat(game.run("check").exitCode()).isZero();
        assertThat(game.run("init").err()).contains("is there already");
        assertThat(game.read("gridsolve.toml")).contains("snowbros");
    }

    @Test
    void theMapsOfAWorldAreNoLevelsByThemselvesAndHoldItsMistake() {
        game.withDungeon()
                .edit("maps/hall.tmx", "type=\"Hero\"", "type=\"Urn\"")
                .edit("maps/hall.tmx", "type=\"Exit\"", "type=\"Urn\"")
                .with(
                        "all.world",
                        "{\"maps\":[{\"fileName\":\"maps/hall.tmx\",\"x\":0,\"y\":0},{\"fileName\":\"maps/trap.tmx\",\"x\":144,\"y\":0}]}")
                .run("init");
        Run run = game.edit("gridsolve.toml", "=?", "=ignore").run("check", "--json");

        assertThat(all(run, "level")).containsExactly("all.world", "maps/vault.tmx");
        assertThat(run.answers().get(0))
                .containsEntry(
                        "mistake",
                        Map.of(
                                "at",
                                List.of(2, 12),
                                "place",
                                "trap 2,3",
                                "file",
                                "maps/trap.tmx",
                                "line",
                                16,
                                "column",
                                3));
    }

    @Test
    void picturesAreNamedAfterTheirLevels() {
        game.withProject()
                .with("maps/a/1.txt", SOUND)
                .with("maps/b/1.txt", SOUND)
                .with("maps/c.jsonl", "{\"id\":\"../Cave 2\",\"level\":\"@*\"}\n".repeat(3))
                .run("solve", "--render", game.path("out.svg"));

        assertThat(game.root().toFile().list((folder, name) -> name.endsWith(".svg")))
                .containsExactlyInAnyOrder(
                        "out-1.svg", "out-b-1.svg", "out-c-Cave-2.svg", "out-maps-c-Cave-2.svg", "out-c-Cave-2-2.svg");
    }
}
