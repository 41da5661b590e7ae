package dev.gridsolve.cli.format.tiled;

import static dev.gridsolve.text.Words.quote;

import dev.gridsolve.cli.format.document.Extent;
import dev.gridsolve.cli.format.document.Json;
import dev.gridsolve.cli.format.document.Node;
import dev.gridsolve.cli.format.map.Cells;
import dev.gridsolve.cli.format.map.EditorMap;
import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.cli.format.map.Layer;
import dev.gridsolve.cli.format.map.ListedCells;
import dev.gridsolve.grid.Size;
import dev.gridsolve.level.Setting;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a Tiled map. Hidden layers count like any other, since collisions are often kept on one. */
public final class TiledMaps {
    /** The member that has a layer's cells. */
    public static final String CELLS = "data";

    private final Node map;
    private final Tilesets tilesets;
    private final TiledObjects objects;
    private final List<Layer> layers = new ArrayList<>();
    private long unpackedBytes;

    private TiledMaps(Node map, Path file) {
        this.map = map;
        tilesets = new Tilesets(map.nodes("tilesets"), file, true);
        objects = new TiledObjects(map, file, tilesets);
    }

    /** Parses a map, a tileset or a template, in either syntax. */
    public static Node parse(String text) {
        return text.stripLeading().startsWith("{") ? Json.parse(text, 1, Set.of(CELLS)) : Tmx.parse(text);
    }

    /** Whether the JSON is a tileset or a template. */
    public static boolean isPart(String json) {
        return Stream.of("tileset", "template")
                .anyMatch(type -> json.contains('"' + type + '"')
                        && parse(json).text("type", "").equals(type));
    }

    /** Reads a parsed map, and the files that it refers to from where it is. */
    public static EditorMap read(Node map, Path file) {
        if (!map.text("type", "map").equals("map")) {
            throw map.error("this is a " + quote(map.text("type")) + " and not a Tiled map");
        }
        String orientation = map.text("orientation", "orthogonal");
        if (orientation.equals("hexagonal") || orientation.equals("staggered")) {
            throw map.error("the map is " + orientation + "; only orthogonal and isometric maps have rows and columns");
        }
        Size size = map.isTrue("infinite") ? null : sizeOf(map);
        TiledMaps reader = new TiledMaps(map, file);
        reader.addLayers(map, List.of(), 0, 0);
        if (reader.layers.isEmpty()) {
            throw map.error("the map has no layer of tiles or objects");
        }
        List<Setting> properties = new ArrayList<>();
        Properties.of(map)
                .forEach((name, value) ->
                        value.lines().forEach(line -> properties.add(new Setting(name, line.strip(), map.location()))));
        return new EditorMap(size, reader.layers, properties, map.location());
    }

    /** A group passes its labels and its offset, in pixels, on to the layers in it. */
    private void addLayers(Node group, List<Label> inherited, double groupX, double groupY) {
        for (Node layer : group.nodes("layers")) {
            String name = layer.text("name", "");
            List<Label> labels = Properties.labels(Properties.of(layer), layer.text("class", ""));
            labels.addAll(Label.named(Label.Kind.LAYER, name));
            labels.addAll(inherited);
            double x = groupX + layer.number("offsetx", 0);
            double y = groupY + layer.number("offsety", 0);
            // On an isometric map an offset is how height is drawn, and moves nothing to another cell.
            boolean shifts = !map.text("orientation", "").equals("isometric");
            double left = shifts ? x / map.count("tilewidth") : 0;
            double top = shifts ? y / map.count("tileheight") : 0;
            switch (layer.text("type")) {
                case "tilelayer" ->
                    layers.add(new Layer(
                            name, labels, layer.location(), patches(layer, left, top), tilesets::brush, List.of()));
                case "objectgroup" ->
                    layers.add(Layer.ofObjects(name, labels, layer.location(), objects.figures(layer, left, top)));
                case "group" -> addLayers(layer, labels, x, y);
                case "imagelayer" -> {}
                default -> throw layer.error("unknown type of layer " + quote(layer.text("type")));
            }
        }
    }

    private List<Layer.Patch> patches(Node layer, double left, double top) {
        boolean chunked = layer.has("chunks")
                || (map.isTrue("infinite") && layer.text(CELLS, "").isBlank());
        List<Layer.Patch> patches = new ArrayList<>();
        for (Node part : chunked ? layer.nodes("chunks") : List.of(layer)) {
            Size size = sizeOf(part.has("width") ? part : map);
            Cells cells = cells(layer, part, size.width() * size.height());
            patches.add(new Layer.Patch(left + part.number("x", 0), top + part.number("y", 0), size.width(), 1, cells));
        }
        return patches;
    }

    /** The layer says how its cells are written, also for its chunks. */
    private Cells cells(Node layer, Node part, int count) {
        String encoding = layer.text("encoding", "csv");
        if (encoding.equals("csv")) {
            return new ListedCells(part.text(CELLS), count, part);
        }
        if (!encoding.equals("base64")) {
            throw layer.error("unknown encoding " + quote(encoding) + "; a layer may be in csv or base64");
        }
        unpackedBytes += (long) count * Integer.BYTES;
        if (unpackedBytes > Extent.MAX_BYTES) {
            throw layer.error(Extent.tooLarge("the unpacked map").problem());
        }
        return new PackedCells(part.text(CELLS), layer.text("compression", ""), count, part);
    }

    private static Size sizeOf(Node node) {
        Extent.check(node.count("width"), node.count("height"), 1, node.location());
        return new Size(node.count("width"), node.count("height"));
    }
}
