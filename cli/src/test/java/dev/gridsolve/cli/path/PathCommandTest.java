package dev.gridsolve.cli.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.gridsolve.cli.Run;
import dev.gridsolve.cli.format.LevelSource;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.path.Corners;
import dev.gridsolve.path.GridPath;
import dev.gridsolve.path.Moves;
import dev.gridsolve.path.PathGrid;
import dev.gridsolve.path.PathMethod;
import dev.gridsolve.search.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PathCommandTest {
    private static final String HEADER = "type octile\nheight 3\nwidth 5\nmap\n";
    private static final String MOVING_AI = HEADER + ".T.@.\nG..O.\nS..W.\n";
    private static final String PLAIN = ".#.#.\n...#.\n...#.\n";
    private static final StepRules USUAL = new StepRules(Moves.EIGHT, Corners.NEVER, 1);

    @TempDir
    Path folder;

    private static Run path(String map, String... flags) {
        return Run.withInput(
                map, Stream.concat(Stream.of("path", "-"), Stream.of(flags)).toArray(String[]::new));
    }

    private static double cost(String map, String... flags) {
        return (Double)
                path(map, Stream.concat(Stream.of("--json"), Stream.of(flags)).toArray(String[]::new))
                        .answer()
                        .get("cost");
    }

    private String file(String text) throws IOException {
        return Files.writeString(folder.resolve("queries.scen"), text).toString();
    }

    @Test
    void printsTheMapAndTheRoute() {
        Run run = path(PLAIN, "--from", "0,0", "--to", "0,2");
        assertThat(run.exitCode()).isZero();
        assertThat(run.out()).contains("optimal: cost 4 in 4 steps", "0,0 → 1,0 → 1,2 → 0,2");
    }

    @Test
    void jsonHasEveryCellAsRowAndColumn() {
        assertThat(path(PLAIN, "--from", "2,0", "--to", "0,2", "--json").answer())
                .containsEntry("status", "optimal")
                .containsEntry("path", List.of(List.of(2, 0), List.of(1, 1), List.of(1, 2), List.of(0, 2)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                PLAIN,
                MOVING_AI,
                ".T.@.\nG..O.\nS..W.\n",
                "\uFEFFtype octile\r\nheight 3\r\nwidth 5\r\nmap\r\n.T.@.\r\nG..O.\r\nS..W.\r\n\r\n",
                "\nTYPE octile \nWidth\t5\nheight 3\nmap\n.T.@.  \nG..O.\nS..W.",
                "; a yard\n  .#.#.\r\n  ...#.\r\n  ...#.",
                ".,#,.,#,.\n.,.,.,#,.\n.,.,.,#,.\n",
                "legend: 0=floor 1=wall\n[[0,1,0,1,0],[0,0,0,1,0],[0,0,0,1,0]]"
            })
    void readsAMapHoweverItWasSaved(String map) {
        assertThat(cost(map, "--from", "2,0", "--to", "0,2")).isCloseTo(2 + Math.sqrt(2), within(1e-9));
        assertThat(path(map, "--from", "2,0", "--to", "0,4").exitCode()).isEqualTo(1);
    }

    @Test
    void waterCanBeCrossedButNeitherEnteredNorLeft() throws IOException {
        String lake = HEADER + "WWW..\n.WW..\n.....\n";
        assertThat(cost(lake, "--from", "0,0", "--to", "1,1")).isEqualTo(2);
        assertThat(cost(lake, "--from", "1,0", "--to", "1,3")).isEqualTo(5);
        assertThat(path(lake, "--from", "0,0", "--to", "1,0").out()).contains("unsolvable: one end is in the water");
        assertThat(path(lake, "--from", "1,0", "--to", "0,0").exitCode()).isEqualTo(1);
        assertThat(path(lake, "--json", "--scen", file("0 x 0 0 2 0 2\n0 x 0 2 4 2 4\n"))
                        .answer())
                .containsEntry("costs", List.of(2.0, 4.0));
    }

    @Test
    void aSingleAtSignIsTheStartAndSeveralAreWalls() {
        assertThat(cost("@..G\n....\n")).isEqualTo(3);
        assertThat(cost(".@.\n.@.\n...\n", "--from", "0,0", "--to", "0,2")).isEqualTo(6);
    }

    @Test
    void aFirstRowOfTreesIsNoTitle() {
        assertThat(cost(HEADER + "TTTTT\n\nS...G\n.....\n", "--from", "1,0", "--to", "1,4"))
                .isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "dijkstra", "astar", "jps", "subgoal", "overlay"})
    void everyAlgorithmTakesFourMovesAndWeights(String algorithm) {
        assertThat(cost(PLAIN, "--from", "2,0", "--to", "0,2", "--moves", "4", "--algorithm", algorithm))
                .isEqualTo(4);
        assertThat(cost("S9G\n.2.\n", "--moves", "4", "--algorithm", algorithm)).isEqualTo(5);
    }

    @Test
    void nearestSaysWhereItEndedAndWhy() {
        assertThat(path("S..#E\n...#.\n", "--nearest", "--json").answer())
                .containsEntry("cost", 2.0)
                .containsEntry("nearest", List.of(0, 2))
                .containsEntry("reason", "walls cut 0,0 off from 0,4");
        assertThat(path("S..#.\n", "--to", "0,3", "--nearest").out())
                .contains("to 0,2, the nearest cell, since the goal, 0,3, is a wall");
        assertThat(path("S.E\n", "--nearest", "--json").answer()).doesNotContainKeys("nearest", "reason");
        assertThat(path("#.E\n", "--from", "0,0", "--nearest").exitCode()).isEqualTo(1);
    }

    @Test
    void aBigUnitGoesRoundANarrowGap() {
        String map = "S..#.E.\n.......\n...#...\n...#...\n.......\n.......\n";
        assertThat(cost(map, "--moves", "4")).isEqualTo(7);
        assertThat(cost(map, "--moves", "4", "--unit", "2")).isEqualTo(13);
        assertThat(path(map, "--unit", "3").out()).contains("the goal, 0,5, has no room for a unit of side 3");
    }

    @Test
    void cornersDecideOnADiagonalPastOneWallOrTwo() {
        assertThat(cost("S#\n.E\n", "--corners", "never")).isEqualTo(2);
        assertThat(cost("S#\n.E\n", "--corners", "one")).isCloseTo(Math.sqrt(2), within(1e-9));
        assertThat(path("S#\n#E\n", "--corners", "one").exitCode()).isEqualTo(1);
        assertThat(cost("S#\n#E\n", "--corners", "always")).isCloseTo(Math.sqrt(2), within(1e-9));
    }

    @Test
    void aLegendGivesAnyWeight() {
        assertThat(cost("type octile\nheight 1\nwidth 3\nmap\n.S.\n", "--from=0,0", "--to=0,2", "--legend=S=cost-200"))
                .isEqualTo(201);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0,1|0,0|the start, 0,1, is a wall",
                "0,0|1,3|the goal, 1,3, is a wall",
                "0,0|0,4|walls cut 0,0 off"
            })
    void saysWhyThereIsNoPath(String from, String to, String reason) {
        Run run = path(PLAIN, "--from", from, "--to", to);
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).contains("unsolvable: " + reason);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "version 1\n0\tx.map\t5\t3\t0\t2\t2\t0\t3.41421\n0\tx.map\t5\t3\t0\t0\t4\t0\t0\n0\tx.map\t5\t3\t1\t1\t1\t1\t0\n",
                "\uFEFFversion 1.0\r\n0 my maps/x.map 5 3 0 2 2 0 3.41\r\n\r\n0  x 5 3 0 0 4 0 0.00\r\n 0 x 5 3 1 1 1 1 0",
                "0 x.map 0 2 2 0 3.41421\n0 my maps/x.map 0 0 4 0 0\n0 x.map 1 1 1 1 0\n",
                "version 0\n0 7 0 2 2 0 3.41421\n0 7 0 0 4 0 0\n0 7 1 1 1 1 0\n",
            })
    void answersAScenario(String scenario) throws IOException {
        Run run = path(MOVING_AI, "--scen", file(scenario), "--json", "--repeat", "2");
        Map<String, Object> answer = run.answer();
        assertThat(run.exitCode()).isZero();
        assertThat(answer)
                .containsEntry("costs", Arrays.asList(2 + Math.sqrt(2), null, 0.0))
                .containsEntry("mismatches", 0)
                .containsKeys("prepareMillis", "queryMillis");
    }

    @Test
    void listsMismatchesOfEveryKind() throws IOException {
        String scenario = file("version 1\n0 x 5 3 0 2 2 0 3.43\n0 x 5 3 0 0 4 0 4\n0 x 5 3 0 0 0 1 0\n");
        Run run = path(MOVING_AI, "--scen", scenario);
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out())
                .contains("3 not as listed", "line 2 lists 3.43, but the shortest path costs 3.414")
                .contains("line 3 lists 4, but there is no path", "line 4 lists 0, but the shortest path costs 1");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0 x 3 5 0 0 1 1 1|the query is for a 3x5 map, but - is 5x3",
                "0 x 5 3 0 0 1 3 1|the goal (x 1, y 3) is outside the 5x3 map",
                "0 x 5 3 -1 0 1 1 1|the start (x -1, y 0) is outside",
                "0 x 5 3 0 0 1 1|a query has 9 fields",
                "0 x 5 3 0 a 1 1 1|the start y cannot be 'a'",
                "0 x 5 3 0 0 1 1 NaN|the length cannot be 'NaN'",
                "version 2|the scenario has version '2'"
            })
    void refusesAScenarioThatDoesNotFit(String line, String message) throws IOException {
        Run run = path(MOVING_AI, "--scen", file("version 1\n" + line + "\n"));
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("queries.scen:2:1: " + message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "type octile/height 2/width 2/map/..|says that the map is 2x2, but its rows make 2x1",
                "type octile/height 5000/width 2/map/..|the limit is 4096x4096",
                "type octile/height two/width 2/map/..|-:2:1: height cannot be 'two'",
                "type octile/height 1/map/..|the header has no line 'width N'",
                "type octile/height 2/width 2/map/../.?|-:6:2: ",
                "version 1/0 x 5 3 0 0 1 1 1|this is a scenario",
                "#.@@/#...|-:1:4: this is a second start",
                ".|--to 0,1 is outside the map, whose rows are 0 to 0 and columns 0 to 0"
            })
    void refusesABadMap(String lines, String message) {
        Run run = path(lines.replace('/', '\n'), "--from", "0,0", "--to", "0,1", "--json");
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.answer()).containsEntry("status", "invalid");
        assertThat((String) run.answer().get("reason")).contains(message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--from 0,0|the map has no goal; give --to",
                "--from 0,0 --scen x|cannot go with --from",
                "--scen x --render x.png|--render draws a single path",
                "--scen -|cannot both come from standard input",
                "--scen x --nearest|--nearest is for a single path",
                "--unit 0|from 1 to 64",
                "--moves 6|it takes 4 or 8"
            })
    void refusesABadRequest(String flags, String message) {
        Run run = path(PLAIN, flags.split(" "));
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    @Test
    void drawsThePath() {
        Path picture = folder.resolve("path.svg");
        assertThat(path(MOVING_AI, "--from", "2,0", "--to", "0,2", "--render", picture.toString())
                        .exitCode())
                .isZero();
        assertThat(picture).content().contains("<svg", "cost 3.414 in 3 steps");
    }

    @Test
    void aScenarioThatIsCutShortListsOnlyWhatWasAnswered() {
        GridMap map = GridMap.read(LevelSource.ofText("yard", PLAIN), List.of(), USUAL);
        Scenario scenario = Scenario.parse("0 x 5 3 0 0 0 1 1\n0 x 5 3 0 0 2 0 4\n", map);
        Lap lap = Lap.fastest(1, map, PathMethod.ASTAR, scenario.queries(), () -> Limits.NONE.withStates(2));
        assertThat(new ScenarioReport(map, scenario, lap).json().toString())
                .contains("\"status\":\"unknown\"", "\"costs\":[1.0]", "\"mismatches\":0");
    }

    @Test
    void theReplayCatchesAPathThatCutsACorner() {
        GridMap map = GridMap.read(LevelSource.ofText("yard", PLAIN), List.of(), USUAL);
        Query query = new Query(new Cell(0, 0), new Cell(1, 1), false);
        GridPath acrossOpenGround = PathGrid.of(5, 3, Moves.EIGHT, (row, column) -> true)
                .find(query.from(), query.to())
                .orElseThrow();
        assertThatIllegalStateException().isThrownBy(() -> map.replay(query, acrossOpenGround));
    }
}
