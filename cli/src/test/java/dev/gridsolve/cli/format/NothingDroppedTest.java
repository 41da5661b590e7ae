package dev.gridsolve.cli.format;

import static dev.gridsolve.cli.format.Maps.layer;
import static dev.gridsolve.cli.format.Maps.object;
import static dev.gridsolve.cli.format.Maps.objects;
import static dev.gridsolve.cli.format.Maps.properties;
import static dev.gridsolve.cli.format.Maps.tileset;
import static dev.gridsolve.cli.format.Maps.tmx;
import static dev.gridsolve.cli.format.Reading.PLATFORMER;
import static dev.gridsolve.cli.format.Reading.TOMB;
import static dev.gridsolve.cli.format.Reading.ignored;
import static dev.gridsolve.cli.format.Reading.show;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.cli.Run;
import dev.gridsolve.level.LevelException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** All that a map says is used, waived, or asked about. */
class NothingDroppedTest {
    private static final String FLOOR = layer("Floor", "1,2,1");
    private static final String SHAPE = "<objectgroup><object width='10' height='2'/></objectgroup>";

    @ParameterizedTest
    @ValueSource(
            strings = {"collides=true", "Collidable=true", "solid=1", "blocked=yes", "ge_collide=true", "walkable=false"
            })
    void theUsualWaysToSaySolidAreWalls(String property) {
        assertThat(show(tmx(3, 1, tileset("", properties(property)) + FLOOR))).isEqualTo(".#.\n");
    }

    @Test
    void aCollisionLayerOrShapeIsAWall() {
        assertThat(show(tmx(3, 1, "<group name='Floors'>" + layer("Collision", "0,1,0") + "</group>")))
                .isEqualTo(".#.\n");
        assertThat(show(tmx(3, 1, tileset("", SHAPE) + FLOOR))).isEqualTo(".#.\n");
        assertThat(show(tmx(3, 1, tileset("", SHAPE) + FLOOR), "shape:*=ignore"))
                .isEqualTo("...\n");
    }

    @Test
    void anImageLayerCountsIfItSaysSomething() {
        String image = "<imagelayer name='Cliff' offsetx='10'><image width='10' height='10'/>%s</imagelayer>";
        assertThat(show(tmx(3, 1, FLOOR + image.formatted("")))).isEqualTo("...\n");
        assertThat(show(tmx(3, 1, FLOOR + image.formatted(properties("solid=true")))))
                .isEqualTo(".#.\n");
    }

    @Test
    void groundOpensNoWall() {
        assertThat(show(tmx(3, 1, layer("Collision", "0,1,0") + layer("Ice", "1,1,1"))))
                .endsWith("%#%\n");
        assertThat(show(tmx(3, 1, layer("Collision", "0,1,0") + layer("Traps", "1,1,1"))))
                .isEqualTo("^#^\n");
    }

    @Test
    void aRemarkIsOnlyListedUnlessItMayDecideTheWay() {
        String map = tmx(1, 1, properties("time=90") + objects("", object(0, "name='exit'", "next=cave")));
        assertThat(ignored(map)).containsExactly("property:next", "property:time");
        assertThat(show(map.replace("next", "requires"))).contains("'property:requires=?'");
    }

    @ParameterizedTest
    @CsvSource({
        "wall,passable=1",
        "wall,breakable=1",
        "wall,health=2",
        "wall,switchId=4",
        "start,jump=3",
        "start,inventory=key",
        "exit,gems=3",
        "exit,minScore=50",
        "exit,minLevel=2",
        "treasure,contains=boots",
        "treasure,solid=1"
    })
    void aNumberOrTextThatMayBeARuleIsAskedAbout(String thing, String property) {
        String map = tmx(1, 1, objects("", object(0, "name='" + thing + "'", property)));
        assertThat(show(map)).contains("property:" + property.split("=", 2)[0] + "=?");
        assertThat(show(map, "property:*=ignore")).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"wall,friction=0.4", "start,spriteName=knight", "exit,targetMap=cave", "treasure,points=50"})
    void decorationIsOnlyListed(String thing, String property) {
        assertThat(ignored(tmx(1, 1, objects("", object(0, "name='" + thing + "'", property)))))
                .containsExactly("property:" + property.split("=", 2)[0]);
    }

    @ParameterizedTest
    @ValueSource(strings = {"needs=gem", "cost=5", "solid=true", "damage=5"})
    void whatALayerSaysInVainIsAskedAbout(String property) {
        String map = tmx(1, 1, objects("Things", properties(property) + object(0, "type='exit'")));
        String key = "property:" + property.split("=", 2)[0];
        assertThat(show(map)).contains("'" + key + "=?'");
        assertThat(show(map, key + "=ignore")).isEqualTo("*\n");
    }

    @Test
    void aLayerThatTheLegendNamesMayHaveAnyRemarkButARule() {
        String map = tmx(1, 1, objects("Cliffs", object(0, "", "erosion=1")));
        assertThat(ignored(map, "Cliffs=wall")).containsExactly("property:erosion");
        assertThat(show(map.replace("erosion", "opensAt"), "Cliffs=wall")).contains("property:opensAt=?");
        String enemy = tmx(1, 1, objects("", object(0, "type='enemy'", "range=4")));
        assertThat(show(PLATFORMER, enemy)).isEqualTo("e\n");
        assertThat(show(PLATFORMER, enemy.replace("range", "drops"))).contains("property:drops=?");
    }

    @Test
    void aMapsConditionIsAskedAbout() {
        assertThat(show(tmx(3, 1, properties("requiredGems=3") + FLOOR))).contains("'property:requiredGems=?'");
    }

    @Test
    void theShapeOfAThingIsItsHitBox() {
        String map = tmx(3, 1, tileset("", SHAPE) + layer("Treasures", "0,2,0"));
        assertThat(show(map)).isEqualTo(".$.\n");
        assertThat(ignored(map)).containsExactly("shape:collision");
        assertThat(show(map.replace("Treasures", "Traps"))).contains("shape:collision=?");
    }

    @Test
    void aLayersMeaningGoesOnlyToWhatSaysNothing() {
        assertThat(show(tmx(3, 1, tileset("type='Pillar'", "") + FLOOR))).contains("'class:Pillar=?'");
        assertThat(show(tmx(3, 1, tileset("", properties("damage=5")) + FLOOR))).contains("'property:damage=?'");
        assertThat(show(tmx(3, 1, tileset("", properties("cost=2.5")) + FLOOR))).contains("'property:cost:2.5=?'");
        assertThat(show(tmx(3, 1, tileset("", properties("solid=false")) + layer("Walls", "1,2,1"))))
                .contains("'property:solid:false=?'");
        assertThat(show(tmx(1, 1, objects("Walls", object(0, "name='Secret stairs'")))))
                .contains("'object:Secret_stairs=?'");
        assertThat(show(tmx(1, 1, objects("Walls", object(0, "name='north'"))))).isEqualTo("#\n");
        assertThat(show(tmx(1, 1, "<group name='Floor'>" + layer("Pillars", "1") + "</group>")))
                .contains("=?");
    }

    @Test
    void aRuleBeatsAnIgnoredLayer() {
        String map = tmx(3, 1, tileset("type='Table'", properties("collides=true")) + layer("Furniture", "1,2,1"));
        assertThat(show(map, "Furniture=ignore property:collides=wall")).isEqualTo(".#.\n");
        assertThat(show(map, "Furniture=ignore")).isEqualTo("...\n");
        assertThat(ignored(map, "Furniture=ignore")).containsExactly("layer:Furniture");
    }

    @Test
    void aPropertyNeverReplacesAClass() {
        String map = tmx(1, 1, objects("", object(0, "type='enemy'", "coin=true")));
        assertThat(show(PLATFORMER, map)).contains("'class:enemy+property:coin=?'");
        assertThat(show(PLATFORMER, map, "property:coin=coin")).contains("=?");
        assertThat(show(PLATFORMER, map, "property:*=ignore")).isEqualTo("e\n");
        assertThat(show(PLATFORMER, map, "class:enemy+property:coin=enemy-2")).endsWith("=enemy-2\n2\n");
        assertThat(show(tmx(1, 1, objects("", object(0, "type='door-a'", "solid=true")))))
                .isEqualTo("A\n");
    }

    @Test
    void aWaivedClassLeavesTheThingToItsLayer() {
        String map = tmx(3, 1, tileset("type='Brick'", properties("mossy=true")) + layer("Walls", "0,2,0"));
        assertThat(show(map, "*=ignore")).isEqualTo(".#.\n");
        assertThat(ignored(map, "*=ignore")).containsExactly("class:Brick", "property:mossy");
        assertThat(show(map, "class:Brick=ignore")).isEqualTo("...\n");
    }

    @Test
    void theDraftGuessesOnlyWhatANameSays() {
        String things = object(0, "type='RedKey'")
                + object(0, "type='PowerUp'")
                + object(0, "type='EnemySpawn'")
                + object(0, "type='Lava'")
                + object(0, "type='PlayerStart'");
        assertThat(show(tmx(1, 1, objects("", things))))
                .contains("'class:RedKey=? class:PowerUp=? class:EnemySpawn=? class:Lava=? class:PlayerStart=start'");
    }

    @Test
    void aNearSpellingIsAnError() {
        String map = tmx(3, 1, tileset("type='KeyA'", properties("sparkles=false")) + FLOOR);
        assertThat(show(map.replace("sparkles' value='false", "collides' value='true"), "property:colides=wall"))
                .contains("did you mean 'collides'?");
        assertThat(show(map, "class:KeyB=key-b tile:3=wall")).isEqualTo(".a.\n");
        assertThat(show(tmx(3, 1, properties("door-cots=3") + FLOOR))).contains("did you mean 'door-cost'?");
    }

    @Test
    void aPointOnTheGroundStandsOnIt() {
        String start = objects("", "<object name='start' x='5' y='10'><point/></object>");
        assertThat(show(PLATFORMER, tmx(1, 2, start + layer("Walls", "0,1")))).isEqualTo("@\n#\n");
    }

    @Test
    void aRunHasOneDraftAndAnAnswerSaysWhatWasWaived(@TempDir Path folder) throws IOException {
        for (String name : List.of("Lava", "Fog")) {
            String things = object(0, "name='start'") + object(1, "type='" + name + "'") + object(2, "name='exit'");
            Files.writeString(folder.resolve(name + ".tmx"), tmx(3, 1, objects("", things)));
        }
        assertThat(Run.of("tomb", "check", folder.toString()).err())
                .containsOnlyOnce("--legend")
                .contains("'class:Fog=? class:Lava=?'");
        assertThat(Run.of("tomb", "check", folder.toString(), "--legend", "Fog=ignore Lava=trap", "--json")
                        .out())
                .containsOnlyOnce("\"ignored\"")
                .contains("\"ignored\":[\"class:Fog\"]");
    }

    @Property(seed = "13", tries = 300)
    void aWallBlocksHoweverThinOrSlanted(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double top = random.nextDouble(15, 65);
        double bottom = random.nextDouble(15, 65);
        double thickness = random.nextDouble(0, 4);
        String wall = random.nextBoolean()
                ? "<polyline points='%s,0 %s,60'/>".formatted(top, bottom)
                : "<polygon points='%s,0 %s,0 %s,60 %s,60'/>"
                        .formatted(top, top + thickness, bottom + thickness, bottom);
        String[] rows = show(tmx(8, 6, objects("Walls", "<object>" + wall + "</object>")))
                .split("\n", -1);
        for (int row = 0; row < 6; row++) {
            assertThat(rows[row]).as(wall).matches("\\.+#+\\.+");
            if (row > 0) {
                // The walls of two rows touch, at least by a corner.
                assertThat(rows[row].indexOf('#')).isLessThanOrEqualTo(rows[row - 1].lastIndexOf('#') + 1);
                assertThat(rows[row - 1].indexOf('#')).isLessThanOrEqualTo(rows[row].lastIndexOf('#') + 1);
            }
        }
    }

    @Property(seed = "13", tries = 400)
    void anUnknownClassPropertyOrShapeIsNeverPassedOverInSilence(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        String plain = """
                <map width='4' height='1' tilewidth='10' tileheight='10' CLASS0>CONTENT0
                <tileset firstgid='1' CLASS1>CONTENT1<tile id='0' CLASS2>CONTENT2</tile></tileset>
                <group name='%s' CLASS3>CONTENT3<layer name='%s' CLASS4>CONTENT4<data encoding='csv'>0,1,0,0</data></layer>
                <objectgroup name='%s' CLASS5>CONTENT5<object name='%s' x='25' y='5' CLASS6>CONTENT6</object></objectgroup>
                </group></map>""".formatted(
                        pick(random, "Floors", "All"),
                        pick(random, "Floor", "Walls", "Collision", "Traps", "Treasures"),
                        pick(random, "Floor", "Things", "Walls"),
                        pick(random, "start", "exit", "KeyA", "DoorA", "wall", "treasure"));
        int slot = random.nextInt(7);
        String content = pick(
                random,
                "",
                properties("zork=true"),
                properties("zork=3"),
                properties("zork=soft"),
                properties("type=zork"),
                "<properties><property name='zork' type='class'>" + properties("a=b") + "</property></properties>",
                "<properties><property name='zork' type='list'><item value='a'/></property></properties>",
                slot == 2 ? "<objectgroup><object type='zork' width='5' height='5'/></objectgroup>" : "");
        String changed = plain.replace("CONTENT" + slot, content)
                .replace("CLASS" + slot, content.isEmpty() ? "class='zork'" : "")
                .replaceAll("(CLASS|CONTENT)\\d", "");
        assertThat(ignored(plain.replaceAll("(CLASS|CONTENT)\\d", ""))).isEmpty();
        String told;
        try {
            told = ignored(changed).toString();
            assertThat(content).as(changed).isNotEmpty().doesNotContain("true");
        } catch (LevelException refusal) {
            told = refusal.getMessage();
        }
        assertThat(told).as(changed).containsAnyOf("zork", "property:type");
        assertThat(show(TOMB, changed, "*=ignore shape:zork=ignore"))
                .isEqualTo(show(plain.replaceAll("(CLASS|CONTENT)\\d", "")));
    }

    private static String pick(SplittableRandom random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
