package dev.gridsolve.cli.format;

import static dev.gridsolve.cli.format.Maps.LDTK_LAYERS;
import static dev.gridsolve.cli.format.Maps.ldtk;
import static dev.gridsolve.cli.format.Reading.show;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LdtkTest {
    private static final String LEGEND = "property:lockedWith:KeyA=door-a value:2=trap";
    private static final String LEVEL = "####\n@aA*\n^.A.\n";

    @Test
    void readsIntGridsTilesAndEntities() {
        String fields = "'fieldInstances': [{'__identifier': 'Door_cost', '__value': 4}], ";
        assertThat(show(ldtk("'levels': [{'identifier': 'One', " + fields + LDTK_LAYERS + "}]"), LEGEND))
                .isEqualTo("door-cost: 4\n" + LEVEL);
    }

    @Test
    void theKeyThatOpensADoorIsNotTakenForTheDoor() {
        String level = LDTK_LAYERS.replace("Gate", "Arch");
        assertThat(show(ldtk("'levels': [{'identifier': 'One', " + level + "}]")))
                .contains("--legend 'value:Terrain:2=? property:lockedWith=? entity:Arch=?'");
    }

    @Test
    void aCoarserLayerCoversSeveralCells() {
        String layer =
                "{'__identifier': '%s', '__type': 'IntGrid', '__cWid': %d, '__cHei': %d, '__gridSize': %d, 'intGridCsv': %s}";
        String layers = layer.formatted("Traps", 4, 2, 8, "[0,0,0,0,0,0,0,1]") + ","
                + layer.formatted("Walls", 2, 1, 16, "[1,0]");
        assertThat(show(ldtk("'levels': [{'identifier': 'One', 'layerInstances': [" + layers + "]}]")))
                .isEqualTo("##..\n##.^\n");
    }

    @Test
    void aFinerLayerThatIsIgnoredDoesNotSetTheCellSize() {
        String layer =
                "{'__identifier': '%s', '__type': 'IntGrid', '__cWid': %d, '__cHei': %d, '__gridSize': %d, 'intGridCsv': %s}";
        String layers = layer.formatted("Shadows", 4, 2, 8, "[0,0,0,0,0,0,0,1]") + ","
                + layer.formatted("Walls", 2, 1, 16, "[1,0]");
        String project = ldtk("'levels': [{'identifier': 'One', 'layerInstances': [" + layers + "]}]");
        assertThat(show(project, "Shadows=ignore")).isEqualTo("#.\n");
        assertThat(show(project, "value:Shadows:1=ignore")).isEqualTo("#.\n");
    }

    @Test
    void pointsAreCells() {
        String points = "{'__identifier': 'patrol', '__value': [{'cx': 1, 'cy': 1}, {'cx': 3, 'cy': 1}]}";
        String fields = "'fieldInstances': [" + points + ", {'__identifier': 'Exit', '__value': {'cx': 1, 'cy': 2}}], ";
        assertThat(show(ldtk("'levels': [{'identifier': 'One', " + fields + LDTK_LAYERS + "}]"), LEGEND))
                .startsWith("patrol: 1,1 1,3\nexit: 2,1\n");
        String guard = LDTK_LAYERS.replace("\"Start\",", Maps.json("'Guard', 'fieldInstances': [" + points + "],"));
        assertThat(show(ldtk("'levels': [{'identifier': 'One', " + guard + "}]"), LEGEND))
                .startsWith("patrol: 1,0 1,1 1,3\n");
    }

    @Test
    void aSecondDestinationIsAskedAbout() {
        String pad = "'Pad', 'fieldInstances': [{'__identifier': 'leads', '__value': [{'cx': 1, 'cy': 2}%s]}],";
        String layers = LDTK_LAYERS.replace("\"Start\",", Maps.json(pad));
        String project = ldtk("'levels': [{'identifier': 'One', " + layers + "}]");
        assertThat(show(project.formatted(""), LEGEND)).contains("pad leads 2,1");
        assertThat(show(project.formatted(Maps.json(", {'cx': 3, 'cy': 2}")), LEGEND))
                .contains("--legend 'property:leads=?'");
    }

    @Test
    void aLevelsOwnFileTakesItsNamesFromTheProject(@TempDir Path folder) throws IOException {
        Path level = Files.createDirectory(folder.resolve("game")).resolve("One.ldtkl");
        Files.writeString(level, Maps.json("{'identifier': 'One', ") + LDTK_LAYERS + "}");
        List<String> arguments = List.of(level.toString());
        assertThat(Reading.showAll(Reading.sources(""), arguments, LEGEND).get(0))
                .endsWith("cannot read '../game.ldtk': no such file or folder");
        Files.writeString(folder.resolve("game.ldtk"), ldtk("'levels': []"));
        assertThat(Reading.showAll(Reading.sources(""), arguments, LEGEND)).containsExactly(level + "#One: " + LEVEL);
    }

    @Test
    void eachLevelStandsAlone(@TempDir Path folder) throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("game")).resolve("Two.ldtkl"), "{" + LDTK_LAYERS + "}");
        String project =
                Files.writeString(folder.resolve("game.ldtk"), ldtk("""
                        'levels': [], 'worlds': [
                         {'identifier': 'A', 'levels': [{'identifier': 'One', 'layerInstances': null, 'externalRelPath': 'game/One.ldtkl'}]},
                         {'identifier': 'B', 'levels': [{'identifier': 'Two', 'externalRelPath': 'game/Two.ldtkl'}]}]""")).toString();
        List<String> levels = Reading.showAll(Reading.sources(""), List.of(project, project + "#B/Two"), LEGEND);
        assertThat(levels.get(0)).startsWith(project + "#A/One: line 5").contains("cannot read 'game/One.ldtkl'");
        assertThat(levels.subList(1, levels.size()))
                .containsExactly(project + "#B/Two: " + LEVEL, project + "#B/Two: " + LEVEL);
    }
}
