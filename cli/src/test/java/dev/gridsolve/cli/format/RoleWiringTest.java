package dev.gridsolve.cli.format;

import static dev.gridsolve.cli.format.Maps.layer;
import static dev.gridsolve.cli.format.Maps.object;
import static dev.gridsolve.cli.format.Maps.objects;
import static dev.gridsolve.cli.format.Maps.properties;
import static dev.gridsolve.cli.format.Maps.tileset;
import static dev.gridsolve.cli.format.Maps.tmx;
import static dev.gridsolve.cli.format.Reading.TOMB;
import static dev.gridsolve.cli.format.Reading.show;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.level.Blueprint;
import dev.gridsolve.mechanics.Mechanics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Clauses, references and shared fields in an editor's map. */
class RoleWiringTest {
    @Test
    void aPropertyIsAClause() {
        assertThat(cells(row(
                        object(0, "type='Crank'", "toggles=bridge"),
                        object(1, "type='Drawbridge'", "needs=bridge", "solid=true"),
                        object(2, "", "once=true", "cost=3"),
                        object(3, "name='Lava'", "killsUnless=boots", "slides=false"),
                        object(4, "type='door-a'", "cost=2"))))
                .containsExactly(
                        "crank: toggles bridge",
                        "drawbridge: needs bridge",
                        "thing: once cost 3",
                        "lava: kills unless boots",
                        "door-a-2: needs a cost 2");
    }

    @Test
    void aTileHasClausesToo() {
        String map = tmx(2, 1, tileset("type='Belt'", properties("carries=left")) + layer("L", "2,2147483650"));
        assertThat(cells(map)).containsExactly("belt: carries left", "belt-2: carries right");
    }

    @Test
    void aMapDefinesTiles() {
        String tiles =
                "<properties><property name='tile'>red-key gives red\nred-door spends red</property></properties>";
        String things = object(0, "type='RedKey'") + object(1, "type='Arch'");
        assertThat(cells(tmx(2, 1, tiles + objects("", things)), "Arch=red-door"))
                .containsExactly("red-key: gives red", "red-door: spends red");
    }

    @Test
    void anExitWithAClauseIsStillAnExit() {
        assertThat(show(row(object(0, "name='exit'", "needs=gem")))).contains("exit: 0,0", " needs gem");
    }

    @Test
    void aRoleForAllTheRestOpensNoNamelessDoor() {
        assertThat(show(row(object(0, "type='Key'"), object(1, "id='2'")), "*=door"))
                .contains("object:#2=?");
    }

    @Test
    void aMalformedClauseHasItsPlace() {
        assertThat(show(row(object(0, "type='Chest'", "gives=3"))))
                .startsWith("line 3, ")
                .contains("the chest cannot have 'gives 3'");
    }

    @Test
    void oneObjectIsOneThing() {
        String wide = "<object type='lock' x='%d' y='0' width='20' height='10'/>";
        String locks = wide.formatted(0) + wide.formatted(20) + object(4, "type='lock'") + object(5, "type='lock'");
        String first = "lock-2: spends small-key joined";
        String second = "lock-3: spends small-key joined";
        assertThat(cells(tmx(6, 1, objects("", locks)))).containsExactly(first, first, second, second, "lock", "lock");
        assertThat(cells(tmx(2, 1, properties("door-cost=4") + objects("", wide.formatted(0)))))
                .containsOnly("lock-2: spends small-key cost 4 joined");
    }

    @Test
    void aReferenceLinksASwitchToItsDoors() {
        assertThat(cells(row(
                        object(0, "id='1' type='Button'", "target->4", "also->5"),
                        object(1, "id='2' type='Lever'", "target->4"),
                        object(2, "id='3' type='Rune'", "toggles->6"),
                        object(3, "id='4' type='Door'"),
                        object(4, "id='5' type='wall'"),
                        object(5, "id='6' type='Bars'"))))
                .containsExactly(
                        "button: sets button-1",
                        "lever: toggles lever-1",
                        "rune: toggles rune-1",
                        "door: needs button-1 or lever-1",
                        "wall-2: needs button-1",
                        "bars: needs rune-1");
    }

    @Test
    void aReferenceLinksADoorToItsKeyAndATeleporterToItsTarget() {
        assertThat(cells(row(
                        object(0, "id='1' type='Key'"),
                        object(1, "id='2' type='Door'", "key->1"),
                        object(2, "id='3' type='Portal'", "to->4"),
                        object(3, "id='4' name='far side'"))))
                .containsExactly("key: gives key-1", "door: needs key-1", "portal: leads 0,3", "floor");
        assertThat(show(row(object(0, "id='1' type='Button'", "target->9")), "*=ignore"))
                .startsWith("line 3, ")
                .contains("the button refers by 'target' to nothing");
    }

    @Test
    void keysAndDoorsAreMatchedByAField() {
        String red = object(0, "type='Key'", "colour=Red");
        String blue = object(1, "type='Door'", "colour=Blue");
        String door = object(2, "type='Door'", "colour=Red");
        assertThat(cells(row(red, blue, door)))
                .containsExactly("red-key: gives red", "blue-door: needs blue", "red-door: needs red");
        assertThat(cells(row(object(0, "type='Key'", "number=7"), object(1, "type='Gate'", "keyId=7"))))
                .containsExactly("key-7: gives key-7", "key-7-gate: needs key-7");
        assertThat(cells(row(object(0, "type='RedKey'"), object(1, "type='BlueDoor'")), "RedKey=key BlueDoor=door"))
                .containsExactly("red-key: gives red", "blue-door: needs blue");
    }

    @Test
    void aPlainKeyOpensThePlainDoorsThatAreLocked() {
        assertThat(cells(row(
                        object(0, "type='Key'"),
                        object(1, "type='Door'", "locked=true"),
                        object(2, "type='Door'", "locked=false"))))
                .containsExactly("key: gives key", "door: needs key", "floor");
    }

    @Test
    void aSwitchOnAWallMakesNoWayThroughIt() {
        String map = tmx(3, 1, layer("Walls", "0,1,0") + objects("", object(1, "type='Knob'", "sets=open")));
        assertThat(cells(map)).containsExactly("knob: sets open", "wall", "knob: sets open");
        assertThat(cells(map.replace("0,1,0", "0,1,1"))).containsExactly("floor", "knob: sets open", "wall");
        assertThat(show(map.replace("sets", "toggles"))).contains("the knob at 0,1 would make a way through its wall");
    }

    @Test
    void neitherAPickupNorAnAreaMakesAWayThroughAWall() {
        String chest = objects("", object(1, "type='Treasure'"));
        assertThat(show(tmx(3, 1, layer("Walls", "0,1,0") + chest))).contains("would make a way through its wall");
        assertThat(show(tmx(3, 2, layer("Walls", "0,1,0,0,0,0") + chest))).isEqualTo(".$.\n...\n");
        String zone = "<object type='Zone' width='30' height='10'>" + properties("gives=x") + "</object>";
        assertThat(cells(tmx(3, 1, layer("Walls", "0,1,0") + objects("", zone))))
                .containsExactly("zone: gives x joined", "wall", "zone: gives x joined");
        assertThat(cells(tmx(3, 1, layer("Walls", "0,1,0") + objects("", zone.replace("gives", "killsUnless")))))
                .containsExactly("zone: kills unless x", "wall", "zone: kills unless x");
    }

    @Test
    void asksWhetherKeysAreSpentWhereItMatters() {
        String door = object(1, "type='Door'", "colour=Red");
        String map = row(object(0, "type='Key'", "colour=Red"), door, door.replace("x='10'", "x='20'"));
        assertThat(show(map)).contains("'class:Door=door' if keys are kept, or 'class:Door=lock' if they are spent");
        assertThat(cells(map, "class:Door=door")).endsWith("red-door: needs red");
        assertThat(cells(map, "class:Door=lock")).endsWith("red-door: spends red");
    }

    @Test
    void aDoorThatNothingOpensIsAskedAbout() {
        String map = row(object(0, "type='Door'"), object(1, "type='Button'"), object(2, "type='key-a'"));
        assertThat(show(map)).contains("'class:Door=? class:Button=?'");
        assertThat(show(map, "Door=door Button=button")).isEqualTo("..a\n");
        assertThat(show(row(object(0, "type='Door'", "locked=true")), "Door=door locked=wall"))
                .isEqualTo("#\n");
    }

    @Test
    void theFieldThatDiffersMatchesKeysToDoors() {
        String map = row(
                object(0, "type='Key'", "colour=red", "size=big", "sprite=k"),
                object(1, "type='Door'", "colour=blue", "size=big", "sprite=d"));
        assertThat(cells(map, "property:*=ignore")).containsExactly("red-key: gives red", "blue-door: needs blue");
        assertThat(cells(map.replace("blue", "red"), "property:*=ignore"))
                .containsExactly("red-key: gives red", "red-door: needs red");
    }

    @Test
    void aKeyThatIsLinkedToSeveralDoorsIsAskedAbout() {
        String key = object(0, "id='1' type='Key'");
        String fromDoors = row(key, object(1, "type='Door'", "key->1"), object(2, "type='Door'", "key->1"));
        String fromKey = row(
                object(0, "type='Key'", "first->2", "second->3"),
                object(1, "id='2' type='Door'"),
                object(2, "id='3' type='Door'"));
        for (String map : List.of(fromDoors, fromKey)) {
            assertThat(show(map)).contains("whether a door uses its key up");
            assertThat(cells(map, "Door=door").get(2)).endsWith("needs key-1");
            assertThat(cells(map, "Door=lock").get(2)).endsWith("spends key-1");
        }
        assertThat(cells(fromDoors.replace("name='key'", "name='needs'")).get(2))
                .endsWith("needs key-1");
        String bothWays = row(object(0, "id='1' type='Key'", "opens->2"), object(1, "id='2' type='Door'", "key->1"));
        assertThat(cells(bothWays).get(1)).contains("needs key-1");
    }

    @Test
    void aLockSpendsEveryKeyThatItRefersTo() {
        String map = row(
                object(0, "id='1' type='Key'"),
                object(1, "id='2' type='Key'"),
                object(2, "type='Lock'", "first->1", "second->2"));
        assertThat(cells(map).get(2)).contains("spends key-1", "spends key-2");
    }

    @Test
    void aMeasureThatDiffersKeepsNoKeyFromItsDoor() {
        String map = row(object(0, "type='Key'", "weight=1"), object(1, "type='Door'", "weight=50"));
        assertThat(show(map)).contains("property:weight=?");
        assertThat(cells(map, "property:weight=ignore")).containsExactly("key: gives key", "door: needs key");
    }

    @Test
    void fieldsThatMatchDifferentlyAreAskedAbout() {
        String map = row(
                object(0, "type='Key'", "suit=club", "rank=ace"),
                object(1, "type='Key'", "suit=heart", "rank=king"),
                object(2, "type='Door'", "suit=club", "rank=king"));
        assertThat(show(map, "property:*=ignore")).contains("may be matched by 'rank' or 'suit'");
        assertThat(cells(map, "property:rank=ignore")).endsWith("club-door: needs club");
    }

    @Test
    void namesMatchKeysToDoorsButNoSmallKeyToALock() {
        assertThat(cells(row(object(0, "type='Key' name='red key'"), object(1, "type='Door' name='blue door'"))))
                .containsExactly("red-key: gives red", "blue-door: needs blue");
        assertThat(cells(row(object(0, "type='SmallKey' name='north'"), object(1, "type='Lock' name='north'"))))
                .containsExactly("small-key", "lock");
    }

    @Test
    void aKeyGivesWhatItsFieldAndADoorsClauseName() {
        assertThat(cells(row(object(0, "type='Key'", "colour=red"), object(1, "type='Toll'", "spends=red"))))
                .containsExactly("red-key: gives red", "toll: spends red");
    }

    @Test
    void aKeyThatRefersToALockIsSpentOnIt() {
        assertThat(cells(row(object(0, "type='Key'", "opens->1"), object(1, "id='1' type='Lock'"))))
                .containsExactly("key: gives key-1", "lock-2: spends key-1");
    }

    @Test
    void aReferenceThatClosesOpensNothing() {
        assertThat(show(row(object(0, "type='Button'", "closes->1"), object(1, "id='1' type='Door'"))))
                .contains("property:closes=?");
    }

    @Test
    void aTeleportersTargetMayBeAMarker() {
        String map = row(object(0, "type='Teleporter'", "to->1"), object(1, "id='1' type='Target'"));
        assertThat(cells(map)).containsExactly("teleporter: leads 0,1", "floor");
        assertThat(show(map.replace("Target", "Lava"))).contains("class:Lava=?");
    }

    @Test
    void aDoorMaySayThatItIsLocked() {
        assertThat(cells(row(object(0, "type='DoorA'", "locked=true")))).containsExactly("door-a");
    }

    @Test
    void aTreasureWithAClauseIsStillATreasure() {
        String treasure = object(0, "type='Treasure'", "gives=gem");
        assertThat(cells(row(treasure))).containsExactly("treasure: gives treasure gives gem");
        assertThat(show(row(treasure, object(1, "type='Treasure'")))).contains("all must be alike");
    }

    private static String row(String... objects) {
        return tmx(objects.length, 1, objects("", String.join("", objects)));
    }

    /** Each cell's tile, with its clauses if the level defines it, as they are after the level's text is read back. */
    private static List<String> cells(String map, String... legends) {
        String text = show(map, legends);
        assertThat(text).endsWith("\n");
        Blueprint level = TOMB.read(text);
        assertThat(level.text()).isEqualTo(text);
        Mechanics mechanics = Mechanics.of(level.options());
        return IntStream.range(0, level.cellCount())
                .mapToObj(cell -> level.tile(cell).name())
                .map(name -> mechanics.tiles().containsKey(name)
                        ? name + ": " + mechanics.tiles().get(name)
                        : name)
                .toList();
    }
}
