package dev.gridsolve.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.cli.io.JsonLine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolveTest {
    @TempDir
    Path folder;

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    @Test
    void jsonHasTheDocumentedMembers() throws IOException {
        String crypt = file("crypt.txt", "@.a.A*\n");
        Run run = Run.of("tomb", "solve", crypt, "--json");
        assertThat(run.answer())
                .containsOnlyKeys(
                        "game",
                        "level",
                        "status",
                        "cost",
                        "lowerBound",
                        "moves",
                        "algorithm",
                        "expanded",
                        "millis",
                        "goal")
                .containsAllEntriesOf(Map.of(
                        "game",
                        "tomb",
                        "level",
                        crypt,
                        "status",
                        "optimal",
                        "cost",
                        5,
                        "lowerBound",
                        5,
                        "moves",
                        "RRRRR"));
        assertThat(run.exitCode()).isZero();
        assertThat(run.err()).isEmpty();
    }

    @Test
    void plainOutputTellsTheGoalTheProofAndTheSteps() {
        assertThat(Run.withInput("@.a.A*\n", "tomb", "solve", "-").out())
                .containsSubsequence(
                        "Goal", "exit", "optimal, cost 5 (proven best)", "key a", "door A", "exit", "RRRRR")
                .doesNotContain("\033");
    }

    @Test
    void aFlagWinsOverTheHeader() {
        String level = "door-cost: 3\nignore-doors: true\n@A*\n";
        assertThat(Run.withInput(level, "tomb", "solve", "-", "--json").answer())
                .containsEntry("cost", 4);
        assertThat(Run.withInput(level, "tomb", "solve", "-", "--json", "--door-cost", "7")
                        .answer())
                .containsEntry("cost", 8);
        assertThat(Run.withInput(level, "tomb", "solve", "-", "--json", "--no-ignore-doors")
                        .answer())
                .containsEntry("status", "unsolvable");
        assertThat(Run.withInput("@A*\n", "tomb", "solve", "-", "--json", "--ignore-doors")
                        .answer())
                .containsEntry("cost", 2);
    }

    @Test
    void aLegendMayBeginWithAnAtSignOrAHyphen() {
        assertThat(Run.withInput("P@*\n", "tomb", "solve", "-", "--json", "--legend", "@=trap P=start")
                        .answer())
                .containsEntry("cost", 6);
        assertThat(Run.withInput("@-*\n", "tomb", "solve", "-", "--json", "--legend", "-=gas")
                        .answer())
                .containsEntry("cost", 11);
    }

    @Test
    void aBadLevelStopsNoOtherAndTheHighestCodeWins() throws IOException {
        Run run = Run.of(
                "tomb",
                "solve",
                "--json",
                file("a", "@#*\n"),
                file("b", "@?*\n"),
                folder.resolve("missing").toString(),
                file("c", "@*\n"));
        assertThat(run.answers())
                .extracting(answer -> answer.get("status"))
                .containsExactly("unsolvable", "invalid", "invalid", "optimal");
        assertThat(run.answers().get(1))
                .containsEntry("line", 1)
                .containsEntry("column", 2)
                .doesNotContainKeys("cost", "moves");
        assertThat(run.err()).isEqualTo("4 levels: 1 optimal, 1 unsolvable, 2 invalid\n");
        assertThat(run.exitCode()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\0\1\2PK", "..*\n", "@?*\n", "dor-cost: 3\n@*\n"})
    void badInputGetsOneLineAndCode2(String text) throws IOException {
        String bad = file("bad.txt", text);
        Run run = Run.of("tomb", "solve", bad);
        assertThat(run.err().lines()).singleElement().asString().startsWith(bad + ":");
        assertThat(run.out()).isEmpty();
        assertThat(run.exitCode()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "tomb solve - --dor-cost 3 | --door-cost",
                "tomb solve - --door-cost x | whole number",
                "tomb solve - --time-limit -1 | seconds above 0",
                "tomb solve - --threads 0 | from 1",
                "tomb solve - --algorithm magic | dijkstra",
                "tomb solve | FILE",
                "tomb verify - | --moves",
                "tomb slove - | solve",
                "chess solve - | tomb",
                "tomb solve - --plugins nowhere | no such"
            })
    void aUsageErrorGetsOneLineAndCode2(String line, String hint) {
        Run run = Run.withInput("@*\n", line.split(" "));
        assertThat(run.err().lines()).singleElement().asString().contains(hint);
        assertThat(run.out()).isEmpty();
        assertThat(run.exitCode()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"     \n     \n", "\n\n", "\r\n\r\n", "\n     \n", "jump: 2\n\n\n", "The gap\n\n\n\n"})
    void skyThatAnEditorStrippedIsStillSky(String above) {
        String level = above + "@   e\n#   #\n";
        assertThat(Run.withInput(level, "snowbros", "show", "-").out())
                .endsWith(".....\n.....\n@...e\n#...#\n")
                .doesNotContain(".....\n".repeat(3));
        assertThat(Run.withInput(level, "snowbros", "solve", "-", "--json").answer())
                .containsEntry("cost", 9);
    }

    @Test
    void aBlankLineAboveACeilingIsNoRow() {
        assertThat(Run.withInput("\n ####\n#@ *#\n#####\n", "tomb", "show", "-").out())
                .isEqualTo(".####\n#@.*#\n#####\n");
    }

    @Test
    void anAlgorithmMayRefuseALevel() {
        Run run = Run.withInput("@^.*\n", "tomb", "solve", "-", "--json", "--algorithm", "bfs");
        assertThat(run.answer()).containsEntry("status", "invalid");
        assertThat(run.exitCode()).isEqualTo(2);
    }

    @Test
    void usersTextStaysText() throws IOException {
        String name = "a\033[2J\"b\u009b";
        String levels = file(
                "levels.jsonl",
                new JsonLine().put("id", name).put("level", "@*\n").toString());
        assertThat(Run.of("tomb", "solve", levels).out())
                .contains("a\\u001b[2J\"b\\u009b")
                .doesNotContain("\033", "\u009b");
        Run json = Run.of("tomb", "solve", levels, "--json");
        assertThat(json.answer()).containsEntry("level", name);
        assertThat(json.out()).doesNotContain("\033", "\u009b");
    }

    @Test
    void manyLevelsComeInOrderOnAnyNumberOfThreads() throws IOException {
        String levels = file(
                "levels.jsonl",
                IntStream.range(0, 1500)
                        .mapToObj(n -> new JsonLine()
                                .put("id", "n" + n)
                                .put("level", "@" + ".".repeat(n % 40) + "*")
                                .toString())
                        .collect(joining()));
        for (String threads : List.of("1", "5")) {
            assertThat(Run.of("tomb", "solve", levels, "--json", "--threads", threads)
                            .answers())
                    .extracting(answer -> answer.get("level") + " " + answer.get("cost"))
                    .isEqualTo(IntStream.range(0, 1500)
                            .mapToObj(n -> "n" + n + " " + (n % 40 + 1))
                            .toList());
        }
    }

    @Test
    void gamesPlaysSuccessiveSeeds() {
        assertThat(Run.of("snake", "solve", "--size", "4x4", "--seed", "7", "--games", "3", "--json")
                        .answers())
                .extracting(answer -> answer.get("seed") + " " + answer.get("status"))
                .containsExactly("7 feasible", "8 feasible", "9 feasible");
        assertThat(Run.of("snake", "solve", "--size", "4x4", "--games", "3").out())
                .contains("won 3 of 3 games; mean cost", "standard deviation");
    }

    @Test
    void eachSeedOfAnEditorsMapTellsWhatWasLeftOut(@TempDir Path maps) throws IOException {
        String map = Files.writeString(maps.resolve("yard.tmx"), """
        <map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">
        <objectgroup><object id="1" type="lamp" x="16" y="16" width="16" height="16"/></objectgroup></map>
        """).toString();
        assertThat(Run.of("snake", "solve", map, "--legend", "lamp=ignore", "--games", "2", "--json")
                        .answers())
                .hasSize(2)
                .allSatisfy(answer -> assertThat(answer).containsKey("ignored"));
        assertThat(Run.of("snake", "verify", map, "--legend", "lamp=ignore", "--moves", "R")
                        .out())
                .containsPattern("Ignored +.*lamp");
    }
}
