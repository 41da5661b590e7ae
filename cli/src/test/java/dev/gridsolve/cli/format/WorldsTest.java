package dev.gridsolve.cli.format;

import static dev.gridsolve.cli.format.Maps.json;
import static dev.gridsolve.cli.format.Maps.ldtk;
import static dev.gridsolve.cli.format.Maps.object;
import static dev.gridsolve.cli.format.Maps.objects;
import static dev.gridsolve.cli.format.Maps.properties;
import static dev.gridsolve.cli.format.Maps.tmx;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.cli.Run;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Levels that are played as one. */
class WorldsTest {
    private static final String WEST = level("West", 0, 0, 0, entity("Start", 0), entity("KeyA", 1));
    private static final String EAST = level("East", 20, 0, 0, entity("DoorA", 0), entity("Exit", 1));

    @TempDir
    Path folder;

    @Test
    void aProjectWithOneStartIsOneWorld() throws IOException {
        String project = project("Free", WEST, EAST);
        assertThat(Run.of("tomb", "solve", project, "--json").answer())
                .containsEntry("level", project)
                .containsEntry("cost", 3);
        assertThat(Run.of("tomb", "solve", project, "--json", "--no-world").answers())
                .hasSize(2);
        assertThat(Run.of("tomb", "show", project + "#West").out()).isEqualTo("@a\n");
    }

    @Test
    void levelsWithStartsOfTheirOwnStandAlone() throws IOException {
        String project = project("Free", WEST, EAST.replace("DoorA", "Start"));
        assertThat(Run.of("tomb", "show", project, "--json").answers()).hasSize(2);
        assertThat(Run.of("tomb", "show", project, "--world").out()).endsWith("\n@a@*\n");
    }

    @Test
    void levelsLieAsTheLayoutAndTheirDepthsSay() throws IOException {
        String below = level("Below", 10, 10, 0, entity("Exit", 0));
        assertThat(Run.of("tomb", "show", project("Free", WEST, below)).out())
                .isEqualTo("area: 0,0 2x1 West\narea: 1,1 2x1 Below\n@a#\n#*.\n");
        assertThat(Run.of("tomb", "show", project("LinearVertical", WEST, EAST)).out())
                .endsWith("\n@a\nA*\n");
        String loft = level("Loft", 0, 0, 1, entity("Exit", 0));
        assertThat(Run.of("tomb", "show", project("Free", WEST, loft)).out()).endsWith("\n*.\n---\n@a\n");
        assertThat(Run.of("snowbros", "show", project("Free", WEST.replace("KeyA", "Coin"), loft))
                        .out())
                .endsWith("\n*.\n##\n@$\n");
    }

    @Test
    void aPlaceHasItsLevelsNameAndItsLine() throws IOException {
        Blueprint world = Reading.sources("")
                .openEach(List.of(project("Free", WEST, "\n" + EAST)), file -> (levels, isDeclared) -> true)
                .next()
                .load()
                .read(Reading.TOMB, List.of());
        assertThat(world.place(new Cell(0, 3))).isEqualTo("East 0,1");
        assertThat(world.location(new Cell(0, 3)).orElseThrow().line())
                .isGreaterThan(world.location(new Cell(0, 0)).orElseThrow().line());
    }

    @Test
    void aReferenceReachesIntoAnotherLevel() throws IOException {
        String button = entity("Button", 1)
                .replace("}", ", 'fieldInstances': [{'__identifier': 'opens', '__value': [{'entityIid': 'Door'}]}]}");
        String west = level("West", 0, 0, 0, entity("Start", 0), button);
        assertThat(Run.of("tomb", "show", project("Free", west, EAST.replace("DoorA", "Door")))
                        .out())
                .contains("tile: button sets button-1", "tile: door needs button-1");
        assertThat(Run.of("tomb", "show", project("Free", west, EAST)).err())
                .hasLineCount(1)
                .contains("the button in 'West' refers by 'opens' to nothing");
    }

    @Test
    void aTiledWorldListsItsMapsOrFindsThemByName() throws IOException {
        Files.writeString(
                folder.resolve("m0-0.tmx"),
                tmx(2, 1, objects("", object(0, "name='start'") + object(1, "name='treasure'"))));
        Files.writeString(
                folder.resolve("m1-0.tmx"),
                tmx(2, 1, properties("patrol=0,0 0,1") + objects("", object(1, "name='exit'"))));
        String level = "area: 0,0 2x1 m0-0\narea: 0,2 2x1 m1-0\npatrol: 0,2 0,3\n@$.*\n";
        String listed = world("'maps': [{'fileName': 'm0-0.tmx', 'x': -20}, {'fileName': 'm1-0.tmx', 'x': 0}]");
        assertThat(Run.of("tomb", "show", listed).out()).isEqualTo(level);
        assertThat(Run.of("tomb", "show", listed + "#m0-0").out()).isEqualTo("@$\n");
        String found = world("'patterns': [{'regexp': 'm(.)-(.)', 'multiplierX': 20, 'multiplierY': 10}]");
        assertThat(Run.of("tomb", "show", found).out()).isEqualTo(level);
    }

    @Test
    void aFaultInAWorldIsOneLineThatNamesThePlace() throws IOException {
        assertThat(Run.of("tomb", "check", project("Free", WEST, level("East", 10, 0, 0)))
                        .err())
                .hasLineCount(1)
                .contains("the levels 'West' and 'East' overlap at East 0,0");
        assertThat(Run.of("tomb", "check", world("'maps': [\n{'fileName': 'gone.tmx'}]"))
                        .err())
                .hasLineCount(1)
                .contains("a.world:2:1: cannot read 'gone.tmx': no such file");
    }

    @Test
    void aFlagMayGiveAPlaceByItsLevel() throws IOException {
        assertThat(Run.of(
                                "tomb",
                                "solve",
                                project("Free", WEST, EAST.replace("DoorA", "KeyB")),
                                "--world",
                                "--start",
                                "East 0,0",
                                "--json")
                        .answer())
                .containsEntry("cost", 1);
    }

    @Test
    void oneLevelsLegendDoesNotOverruleAnothers() throws IOException {
        for (String tile : List.of("wall", "floor")) {
            String legend = "<properties><property name='legend' value='Rock=" + tile + "'/></properties>";
            Files.writeString(folder.resolve(tile + ".tmx"), tmx(1, 1, legend + objects("", object(0, "type='Rock'"))));
        }
        String world = world("'maps': [{'fileName': 'wall.tmx'}, {'fileName': 'floor.tmx', 'x': 10}]");
        assertThat(Run.of("tomb", "show", world).err()).contains("another level's legend gives 'Rock' another meaning");
    }

    private String world(String members) throws IOException {
        return Files.writeString(folder.resolve("a.world"), json("{" + members + "}"))
                .toString();
    }

    private String project(String layout, String... levels) throws IOException {
        String project = ldtk("'worldLayout': '" + layout + "', 'levels': [" + String.join(",", levels) + "]");
        return Files.writeString(folder.resolve("a.ldtk"), project).toString();
    }

    /** Two cells wide and one high. */
    private static String level(String name, int x, int y, int depth, String... entities) {
        return """
                {'identifier': '%s', 'worldX': %d, 'worldY': %d, 'worldDepth': %d, 'pxWid': 20, 'pxHei': 10, 'layerInstances': [
                 {'__identifier': 'Things', '__type': 'Entities', '__gridSize': 10, 'entityInstances': [%s]}]}""".formatted(name, x, y, depth, String.join(",", entities));
    }

    private static String entity(String name, int column) {
        return "{'__identifier': '%s', 'iid': '%s', 'px': [%d, 0], '__pivot': [0, 0], 'width': 10, 'height': 10}"
                .formatted(name, name, 10 * column);
    }
}
