package dev.gridsolve.cli.format;

import static dev.gridsolve.cli.format.Maps.TILESET;
import static dev.gridsolve.cli.format.Maps.json;
import static dev.gridsolve.cli.format.Maps.layer;
import static dev.gridsolve.cli.format.Maps.objects;
import static dev.gridsolve.cli.format.Maps.pack;
import static dev.gridsolve.cli.format.Maps.packedLayer;
import static dev.gridsolve.cli.format.Maps.tmj;
import static dev.gridsolve.cli.format.Maps.tmx;
import static dev.gridsolve.cli.format.Reading.show;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The file formats of Tiled. */
class TiledTest {
    private static final String LEVEL = "@.#\n#.*\n";

    @TempDir
    Path folder;

    @Test
    void readsListedCells() {
        assertThat(show(tmx(3, 2, TILESET + layer("L", "2,0,1,\n1,0,3")))).isEqualTo(LEVEL);
        assertThat(show(tmj(3, 2, "{'type': 'tilelayer', 'data': [2, 0, 1, 2147483649, 0, 3]}")))
                .isEqualTo(LEVEL);
        String tiles = "<tile gid='2'/><tile/><tile gid='1'/><tile gid='1'/><tile gid='0'/><tile gid='3'/>";
        assertThat(show(tmx(3, 2, TILESET + "<layer><data>" + tiles + "</data></layer>")))
                .isEqualTo(LEVEL);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "zlib", "gzip", "zstd"})
    void readsPackedCells(String compression) {
        String data = pack(compression, 2, 0, 1, 0xf000_0001, 0, 3);
        assertThat(show(tmx(3, 2, TILESET + packedLayer(compression, data)))).isEqualTo(LEVEL);
        String layer = "{'type': 'tilelayer', 'data': '%s', 'encoding': 'base64', 'compression': '%s'}";
        assertThat(show(tmj(3, 2, layer.formatted(data.replace("/", "\\/"), compression))))
                .isEqualTo(LEVEL);
    }

    @Test
    void cropsAnInfiniteMapToWhatIsDrawn() {
        String chunks = "<chunk x='-2' y='4' width='2' height='2'>0,2,0,1</chunk>"
                + "<chunk x='0' y='4' width='3' height='2'>0,1,0,0,0,0</chunk>";
        String content = TILESET + "<layer><data encoding='csv'>" + chunks + "</data></layer>"
                + "<layer name='Empty'><data encoding='csv'/></layer>"
                + objects("", "<object name='exit' x='15' y='55'><point/></object>");
        assertThat(show(tmx(9, 9, content).replace("<map ", "<map infinite='1' ")))
                .isEqualTo(LEVEL);
    }

    @Test
    void turnsArrowsWithTheirTiles() {
        String flips =
                "5," + (5 + (1L << 31)) + "," + (5 + (1L << 30)) + "," + (5 + (1L << 29)) + "," + (5 + (3L << 29));
        String turned = objects("", "<object gid='5' x='50' y='0' width='10' height='10' rotation='90'/>");
        assertThat(show(tmx(6, 1, TILESET + layer("L", flips + ",0") + turned))).isEqualTo("→←→↓↑↓\n");
    }

    @Test
    void groupsPassOnTheirNamesAndOffsets() {
        String group = "<group name='Walls' offsetx='10' visible='0'>" + layer("L", "6,0,0") + "</group>";
        assertThat(show(tmx(3, 1, TILESET + group + "<imagelayer name='Sky'/>")))
                .isEqualTo(".#.\n");
    }

    @Test
    void placesTileObjectsByTheirAlignment() {
        String object = objects("", "<object gid='2' x='10' y='10' width='10' height='10'/>");
        assertThat(show(tmx(2, 2, TILESET + object))).isEqualTo(".@\n..\n");
        assertThat(show(tmx(2, 2, TILESET.replace("<tileset ", "<tileset objectalignment='topright' ") + object)))
                .isEqualTo("..\n@.\n");
        assertThat(show(tmx(2, 2, TILESET + object).replace("orthogonal", "isometric")))
                .isEqualTo("@.\n..\n");
    }

    @Test
    void aTilesetsOffsetMovesItsTiles() {
        String shifted = TILESET.replace("tileheight=\"10\">", "tileheight=\"10\"><tileoffset x='0' y='10'/>");
        String object = objects("", "<object gid='2' x='10' y='10' width='10' height='10'/>");
        assertThat(show(tmx(2, 2, shifted + layer("L", "1,0,0,0") + object))).isEqualTo("..\n#@\n");
    }

    @Test
    void alignsTileObjectsOnAnIsometricMap() {
        String object = objects("", "<object gid='2' x='24' y='14' width='20' height='10'/>");
        String map = tmx(3, 2, TILESET + object)
                .replace("orthogonal", "isometric")
                .replace("tilewidth=\"10", "tilewidth=\"20");
        assertThat(show(map)).isEqualTo(".@.\n...\n");
        assertThat(show(map.replace("<tileset ", "<tileset objectalignment='center' ")))
                .isEqualTo("...\n..@\n");
        assertThat(show(map.replace("<tileset ", "<tileset objectalignment='right' ")))
                .isEqualTo("...\n.@.\n");
    }

    @Test
    void readsCapsulesAndPoints() {
        assertThat(show(tmx(6, 4, objects("walls", "<object width='60' height='40'><capsule/></object>"))))
                .isEqualTo(".####.\n######\n######\n.####.\n");
        String point = objects("", "<object name='start' x='49' y='49'><point/></object>");
        assertThat(show(tmx(2, 2, point).replace("\"10\"", "\"49\""))).isEqualTo("..\n.@\n");
    }

    @Test
    void readsListsAndStructuredProperties() {
        String list = "<properties><property name='patrol' type='list'><item value='0,0 0,1'/><item value='0,1'/>"
                + "</property></properties>";
        String structured = "<properties><property name='physics' type='class'>" + Maps.properties("solid=true")
                + "</property></properties>";
        String level = "patrol: 0,0 0,1\npatrol: 0,1\n..#\n";
        assertThat(show(tmx(3, 1, list + Maps.tileset("", structured) + layer("Floor", "1,1,2"))))
                .isEqualTo(level);
        assertThat(show(json("""
                {'width': 3, 'height': 1, 'tilewidth': 8, 'tileheight': 8,
                 'properties': [{'name': 'patrol', 'type': 'list', 'value': [{'value': '0,0 0,1'}, {'value': '0,1'}]}],
                 'layers': [{'type': 'tilelayer', 'name': 'Floor', 'data': [1, 1, 2]}],
                 'tilesets': [{'firstgid': 1, 'tiles': [{'id': 1, 'properties': [
                  {'name': 'physics', 'type': 'class', 'value': {'level': {'solid': true}}}]}]}]}"""))).isEqualTo(level);
    }

    @Test
    void aClassHasTheDefaultsOfItsProject() throws IOException {
        Files.writeString(folder.resolve("game.tiled-project"), json("""
                {'propertyTypes': [{'name': 'Mud', 'type': 'class', 'members': [{'name': 'cost', 'type': 'int', 'value': 9}]}]}"""));
        String things = objects("", Maps.object(0, "type='Mud'") + Maps.object(1, "type='Mud'", "cost=4"));
        Path map =
                Files.writeString(Files.createDirectory(folder.resolve("maps")).resolve("a.tmx"), tmx(2, 1, things));
        assertThat(Reading.showAll(Reading.sources(""), List.of(map.toString())))
                .containsExactly(map + ": 94\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ISO-8859-1", "UTF-16", "UTF-8"})
    void xmlNamesItsOwnEncoding(String encoding) throws IOException {
        String text = tmx(2, 1, layer("Wände", "0,1")).replace("UTF-8", encoding);
        Path map = Files.write(folder.resolve("a.tmx"), text.getBytes(encoding));
        assertThat(Reading.showAll(Reading.sources(""), List.of(map.toString()), "Wände=wall"))
                .containsExactly(map + ": .#\n");
    }

    @Test
    void aCellKeepsItsLineAndColumn() {
        for (String map : List.of(
                tmx(2, 2, TILESET + layer("L", "2,0,\n0, 3")),
                tmj(2, 2, "{'type': 'tilelayer', 'data': [2,0,\n0, 3]}"))) {
            Location exit = Reading.sources(map)
                    .open(List.of("-"))
                    .next()
                    .load()
                    .read(Reading.TOMB, List.of())
                    .location(new Cell(1, 1))
                    .orElseThrow();
            assertThat(map.lines().toList().get(exit.line() - 1)).startsWith("0, 3");
            assertThat(exit.column()).isEqualTo(4);
        }
    }

    @Test
    void followsTilesetsAndTemplatesFromWhereEachIs() throws IOException {
        Files.createDirectories(folder.resolve("art/things"));
        Files.writeString(folder.resolve("art/set.tsx"), TILESET);
        Files.writeString(folder.resolve("art/set.tsj"), Maps.JSON_TILESET);
        Files.writeString(
                folder.resolve("art/things/hero.tx"),
                "<template><tileset firstgid='7' source='../set.tsx'/><object gid='8' width='10' height='10'/></template>");
        Files.writeString(
                folder.resolve("art/things/block.tj"), json("{'object': {'type': 'wall', 'width': 10, 'height': 10}}"));
        String instances = "<object template='art/things/hero.tx' x='0' y='10'/>"
                + "<object template='art/things/block.tj' x='20' y='0'/>"
                + "<object template='art/things/block.tj' type='exit' x='20' y='10'/>";
        Path map = Files.writeString(
                folder.resolve("level.TMX"),
                tmx(
                        3,
                        2,
                        "<tileset firstgid='11' source='art/set.tsj'/>" + layer("L", "0,0,0,11,0,0")
                                + objects("", instances)));
        assertThat(Reading.showAll(Reading.sources(""), List.of(folder.toString())))
                .containsExactly(map + ": " + LEVEL);

        Files.delete(folder.resolve("art/set.tsj"));
        assertThat(Reading.showAll(Reading.sources(""), List.of(map.toString())).get(0))
                .contains("line 3, column ", "cannot read 'art/set.tsj': no such file");
    }

    @Test
    void readsTheJsonOfOldVersions() {
        String map = json("""
                {'width': 2, 'height': 1, 'tilewidth': 8, 'tileheight': 8, 'properties': {'door-cost': 2},
                 'layers': [{'type': 'tilelayer', 'data': [1, 2]}],
                 'tilesets': [{'firstgid': 1, 'tiles': {'0': {'type': 'start'}}, 'tileproperties': {'1': {'exit': true}}}]}""");
        assertThat(show(map)).isEqualTo("door-cost: 2\n@*\n");
    }

    @Test
    void readsNoFileThatADocumentTypeNames() throws IOException {
        Path entity = Files.writeString(folder.resolve("cells.txt"), "2,3");
        Path definitions = Files.writeString(folder.resolve("map.dtd"), "this would not parse");
        String map = tmx(2, 1, TILESET + layer("L", "2,3"));
        assertThat(show(map.replace("<map ", "<!DOCTYPE map SYSTEM '" + definitions.toUri() + "'><map ")))
                .isEqualTo("@*\n");
        assertThat(show(map.replace("<map ", "<!DOCTYPE map [<!ENTITY e SYSTEM '" + entity.toUri() + "'>]><map ")
                        .replace("\n2,3\n", "&e;")))
                .contains("this is not valid XML");
    }

    @Test
    void saysWhatIsWrongAndWhere() {
        assertThat(show(tmx(3, 1, layer("walls", "1,1"))))
                .startsWith("line 3, ")
                .endsWith("has 2 cells, but its size calls for 3");
        assertThat(show(tmx(2, 1, layer("walls", "1,x")))).contains("cell 1 of the layer is no tile id");
        assertThat(show(tmx(1, 1, layer("walls", "4294967296")))).contains("is no tile id");
        assertThat(show(tmx(1, 1, packedLayer("zlib", pack("zlib", 0, 0))))).contains("has 2 cells");
        assertThat(show(tmx(1, 1, packedLayer("gzip", "AAAA")))).contains("gzip data is damaged");
        assertThat(show(tmx(1, 1, "").replace("orthogonal", "hexagonal"))).contains("the map is hexagonal");
        assertThat(show("<?xml version='1.0'?>\n" + TILESET)).contains("this is a 'tileset' and not a Tiled map");
        assertThat(show(tmj(1, 1, "").substring(0, 40))).startsWith("line 2, ").contains("it ends too soon");
    }

    @Test
    void refusesWhatIsPastTheLimits() {
        assertThat(show(tmx(4097, 1, layer("L", "0")))).contains("the grid is 4097x1; the limit is 4096x4096");
        String swelling = packedLayer("zstd", pack("zstd", new byte[1 << 20], 200));
        assertThat(show(tmx(2, 2, swelling))).contains("larger than the limit of 64 MB");
        assertThat(show(tmx(4096, 4096, swelling + swelling))).contains("larger than the limit of 64 MB");
    }
}
