package dev.gridsolve.cli.format;

import static dev.gridsolve.cli.format.Maps.TILESET;
import static dev.gridsolve.cli.format.Maps.layer;
import static dev.gridsolve.cli.format.Maps.objects;
import static dev.gridsolve.cli.format.Maps.tmx;
import static dev.gridsolve.cli.format.Reading.PLATFORMER;
import static dev.gridsolve.cli.format.Reading.show;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How what an editor draws becomes a game's tiles. */
class MeaningsTest {
    @Test
    void namesWorkInAnyCaseAndNumber() {
        String map = tmx(3, 1, layer("LADDERS", "1,0,0") + layer("Spike", "0,1,0") + layer("Enemies", "0,0,1"));
        assertThat(show(PLATFORMER, map)).isEqualTo("H^e\n");
    }

    @Test
    void bareTilesAreOpenOnAGeneralLayerThatMarksItsWalls() {
        String map = tmx(2, 1, Maps.tileset("", Maps.properties("collides=true")) + layer("World", "1,2"));
        assertThat(show(map)).isEqualTo(".#\n");
        assertThat(Reading.ignored(map)).containsExactly("tile:t:0");
        assertThat(show(map.replace("World", "Hazards"))).contains("tile:t:0=?");
        assertThat(show(map.replace("true", "false"))).contains("tile:t:0=?");
    }

    @Test
    void anImageOfCollisionsIsNotSkippedInSilence() {
        String map = tmx(1, 1, layer("Floor", "1") + "<imagelayer name='Collision mask'/>");
        assertThat(show(map)).contains("'Collision mask' is an image");
        assertThat(show(map, "layer:Collision_mask=ignore")).isEqualTo(".\n");
        assertThat(show(map.replace("Collision", "Sky"))).isEqualTo(".\n");
    }

    @Test
    void aPluralIsNotTheLetterS() {
        assertThat(show(tmx(2, 1, layer("Keys", "1,0") + layer("DoorS", "0,1"))))
                .contains("--legend 'layer:Keys=?'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tile:6=gas", "6=gas", "tile:set:5=gas", "layer:Odd_things=gas", "\"odd things\"=gas"})
    void aLegendMapsTheRest(String legend) {
        assertThat(show(tmx(3, 1, TILESET + layer("Odd things", "2,6,4")), legend))
                .isEqualTo("@~a\n");
    }

    @Test
    void aLegendWinsOverAName() {
        String map = tmx(3, 1, TILESET + layer("L", "1,3,4") + layer("Sketch", "2,2,2"));
        assertThat(show(map, "class:wall=trap property:type:exit=wall property:KeyA=ignore layer:sketch=ignore"))
                .isEqualTo("^#.\n");
    }

    @Test
    void whatIsLeftComesWithALegendThatWorks() {
        String things = objects(
                "Things",
                "<object type='Player' x='1' y='1'/><object id='9' x='31' y='1'/>"
                        + "<object x='0' y='0'><text>Hello</text></object>");
        String map = tmx(4, 1, TILESET + layer("Back ground", "6,6,6,6") + layer("Main", "0,6,3,0") + things);
        String legend = "layer:Back_ground=? tile:set:5=? class:Player=start object:#9=?";
        assertThat(show(map)).contains("--legend '" + legend + "'");
        assertThat(show(map, legend)).contains("the legend still has ? for 'layer:Back_ground'");
        assertThat(show(map, legend.replace("?", "ignore"))).isEqualTo("@.*.\n");
    }

    @Test
    void slipsInALegendAreErrors() {
        String map = tmx(1, 1, layer("Platforms", "1"));
        assertThat(show(PLATFORMER, map, "layer:Platfroms=wall")).contains("did you mean 'Platforms'?");
        assertThat(show(PLATFORMER, map, "lyer:Platforms=wall")).contains("did you mean 'layer'?");
    }

    @Test
    void theMapsPropertiesAreOptions() {
        String properties = """
                <properties><property name="music" value="x.ogg"/><property name="doorCost" value="3"/>
                <property name="legend">tile:6=gas
                tile:7=trap</property></properties>""";
        String cost =
                objects("", "<object x='21' y='1'><properties><property name='cost' value='7'/></properties></object>");
        assertThat(show(tmx(3, 1, properties + layer("L", "6,7,0") + cost))).isEqualTo("door-cost: 3\n~^7\n");
    }

    @Test
    void terrainFillsItsOutline() {
        String shapes = "<object x='0' y='0' width='50' height='2'/>"
                + "<object x='0' y='10'><polygon points='0,2 0,31 29,31'/></object>"
                + "<object x='50' y='20' width='90' height='10' rotation='90'/>";
        String line = objects("gas", "<object x='15' y='15'><polyline points='0,0 20,0 20,10'/></object>");
        assertThat(show(tmx(5, 4, objects("walls", shapes) + line))).isEqualTo("#####\n#~~~.\n#..~#\n###.#\n");
        assertThat(show(tmx(4, 4, objects("walls", "<object width='40' height='40'><ellipse/></object>"))))
                .isEqualTo(".##.\n####\n####\n.##.\n");
    }

    @Test
    void aLargePictureIsOneThingStandingOnItsFeet() {
        assertThat(show(PLATFORMER, tmx(3, 3, objects("enemies", "<object width='30' height='30'/>"))))
                .isEqualTo("...\n...\n.e.\n");
    }

    @Test
    void aTallPlayerSetsTheHeight() {
        String map = tmx(1, 3, objects("", "<object name='start' y='%d' width='10' height='%d'/>"));
        assertThat(show(PLATFORMER, map.formatted(19, 11))).isEqualTo(".\n.\n@\n");
        assertThat(show(PLATFORMER, map.formatted(18, 12))).isEqualTo("height: 2\n.\n.\n@\n");
        assertThat(show(
                        PLATFORMER,
                        map.formatted(18, 12).replace("<objectgroup", Maps.properties("height=1") + "<objectgroup")))
                .startsWith("height: 1\n");
    }

    @Test
    void aLineNamedPatrolIsAGuard() {
        String route = objects("", "<object name='Patrol' x='5' y='5'><polyline points='0,0 20,0'/></object>");
        assertThat(show(tmx(3, 1, route))).isEqualTo("patrol: 0,0 0,2\n...\n");
    }

    @Test
    void nothingIsLostWhereLayersOverlap() {
        String ladder = layer("walls", "1,0") + layer("ladders", "1,0");
        assertThat(show(PLATFORMER, tmx(2, 1, ladder + layer("empty", "1,1")))).isEqualTo("H.\n");
        assertThat(show(PLATFORMER, tmx(2, 1, ladder + layer("start", "1,1"))))
                .isEqualTo("start: 0,0\nstart: 0,1\nH.\n");
        assertThat(show(PLATFORMER, tmx(2, 1, ladder + layer("coins", "1,0"))))
                .contains("cell 0,0 has both ladder and coin");
        assertThat(show(PLATFORMER, tmx(1, 1, objects("coins", "<object x='15' y='5'/>"))))
                .contains("the coin at 0,1 is outside the 1x1 map");
    }
}
