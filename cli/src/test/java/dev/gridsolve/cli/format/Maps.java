package dev.gridsolve.cli.format;

import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;

/** Small editor files for tests. Cells are 10 pixels wide; JSON is written with single quotes. */
final class Maps {
    /** Global ids 1 to 5 are wall, start, exit, a key and an arrow to the right; 6 has no name. */
    static final String TILESET = """
            <tileset firstgid="1" name="set" tilewidth="10" tileheight="10">
             <tile id="0" type="Wall"/>
             <tile id="1" class="start"/>
             <tile id="2"><properties><property name="type" value="exit"/></properties></tile>
             <tile id="3"><properties><property name="KeyA" type="bool" value="true"/></properties></tile>
             <tile id="4" type="one_way_right"/>
            </tileset>
            """;

    static final String JSON_TILESET = json("""
            {'firstgid': 1, 'name': 'set', 'type': 'tileset', 'tiles': [{'id': 0, 'type': 'wall'},
             {'id': 1, 'class': 'start'}, {'id': 2, 'properties': [{'name': 'exit', 'type': 'bool', 'value': true}]}]}""");

    static final String LDTK_LAYERS = json("""
            'layerInstances': [
             {'__identifier': 'Things', '__type': 'Entities', '__cWid': 4, '__cHei': 3, '__gridSize': 10, 'entityInstances': [
              {'__identifier': 'Start', 'px': [5, 20], '__pivot': [0.5, 1], 'width': 10, 'height': 18},
              {'__identifier': 'Item', 'px': [15, 15], '__pivot': [0.5, 0.5], 'width': 12, 'height': 12,
               'fieldInstances': [{'__identifier': 'type', '__value': 'KeyA'}]},
              {'__identifier': 'Gate', 'px': [20, 10], '__pivot': [0, 0], 'width': 10, 'height': 20,
               'fieldInstances': [{'__identifier': 'lockedWith', '__value': 'KeyA'}, {'__identifier': 'x', '__value': null}]}]},
             {'__identifier': 'Shadows', '__type': 'AutoLayer', '__cWid': 8, '__cHei': 6, '__gridSize': 5,
              'autoLayerTiles': [{'px': [0, 0], 't': 1}]},
             {'__identifier': 'Props', '__type': 'Tiles', '__cWid': 4, '__cHei': 3, '__gridSize': 10, '__tilesetDefUid': 7,
              'gridTiles': [{'px': [30, 10], 't': 0, 'f': 0}]},
             {'__identifier': 'Terrain', '__type': 'IntGrid', '__cWid': 4, '__cHei': 3, '__gridSize': 10, 'layerDefUid': 1,
              'intGridCsv': [1,1,1,1, 0,0,0,0, 2,0,0,0]}]""");

    private Maps() {}

    static String json(String singleQuoted) {
        return singleQuoted.replace('\'', '"');
    }

    static String tmx(int width, int height, String content) {
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <map orientation="orthogonal" width="%d" height="%d" tilewidth="10" tileheight="10">
                %s
                </map>
                """.formatted(width, height, content);
    }

    static String layer(String name, String csv) {
        return "<layer name='" + name + "'><data encoding='csv'>\n" + csv + "\n</data></layer>";
    }

    static String packedLayer(String compression, String base64) {
        return "<layer name='L'><data encoding='base64' compression='" + compression + "'>\n " + base64
                + "\n</data></layer>";
    }

    static String objects(String layerName, String objects) {
        return "<objectgroup name='" + layerName + "'>" + objects + "</objectgroup>";
    }

    /** An object that fills one cell of the first row. */
    static String object(int column, String attributes, String... properties) {
        return "<object x='%d' y='0' width='10' height='10' %s>%s</object>"
                .formatted(10 * column, attributes, properties(properties));
    }

    /** Each is {@code NAME=VALUE}, or {@code NAME->ID} for a reference to an object. */
    static String properties(String... properties) {
        return Stream.of(properties)
                .map(property -> property.replace("=", "' value='").replace("->", "' type='object' value='"))
                .map(property -> "<property name='" + property + "'/>")
                .collect(Collectors.joining("", "<properties>", "</properties>"));
    }

    /** A tileset whose tile with the global id 2 is as given. The one before it says nothing. */
    static String tileset(String attributes, String content) {
        return "<tileset firstgid='1' name='t'><tile id='1' " + attributes + ">" + content + "</tile></tileset>";
    }

    static String tmj(int width, int height, String layers) {
        return json("{'layers': [%s],\n'tilesets': [%s], 'width': %d, 'height': %d, 'tilewidth': 10, 'tileheight': 10}"
                .formatted(layers, JSON_TILESET, width, height));
    }

    static String ldtk(String levels) {
        return json("""
                {'__header__': {'app': 'LDtk'},
                 'defs': {'layers': [{'uid': 1, 'intGridValues': [{'value': 1, 'identifier': 'walls'}, {'value': 2, 'identifier': null}]}],
                  'tilesets': [{'uid': 7, 'identifier': 'Atlas', 'enumTags': [{'enumValueId': 'Exit', 'tileIds': [0, 9]}]}]},
                 %s}""".formatted(levels));
    }

    static String pack(String compression, int... ids) {
        ByteBuffer bytes = ByteBuffer.allocate(ids.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(ids);
        return pack(compression, bytes.array(), 1);
    }

    static String pack(String compression, byte[] block, int times) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream stream = switch (compression) {
            case "zlib" -> new DeflaterOutputStream(packed);
            case "gzip" -> new GZIPOutputStream(packed);
            case "zstd" -> new ZstdOutputStream(packed);
            default -> packed;
        }) {
            for (int i = 0; i < times; i++) {
                stream.write(block);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }
}
