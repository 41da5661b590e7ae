package dev.gridsolve.cli.format.tiled;

import static dev.gridsolve.cli.format.tiled.TiledFiles.CELLS;
import static dev.gridsolve.text.Words.quote;

import dev.gridsolve.cli.format.document.Element;
import dev.gridsolve.cli.format.map.Cells;
import dev.gridsolve.cli.format.map.Contour;
import dev.gridsolve.cli.format.map.EditorMap;
import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.cli.format.map.Layer;
import dev.gridsolve.cli.format.map.ListedCells;
import dev.gridsolve.cli.format.map.MapObject;
import dev.gridsolve.cli.format.map.Point;
import dev.gridsolve.cli.format.map.Stamp;
import dev.gridsolve.grid.Size;
import dev.gridsolve.level.rows.SizeLimits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads a Tiled map. Hidden layers count like any other, since collisions are often kept on one. */
public final class TiledMaps {
    private final Element map;
    private final Point cell;
    private final CustomProperties properties;
    private final Tilesets tilesets;
    private final TiledObjects objects;
    private final List<Layer> layers = new ArrayList<>();

    /** The names of the image layers that are taken for scenery, which may yet say that they are not. */
    private final List<Label> images = new ArrayList<>();

    private long unpackedBytes;

    private TiledMaps(Element map, Path file) {
        this.map = map;
        // An isometric map measures both axes in tile heights.
        cell = new Point(map.count(isIsometric(map) ? "tileheight" : "tilewidth"), map.count("tileheight"));
        properties = new CustomProperties(file);
        tilesets = new Tilesets(map.nodes("tilesets"), file, properties, true);
        objects = new TiledObjects(map, file, tilesets, properties);
    }

    /** Reads a parsed map, and the files that it refers to from where it is. */
    public static EditorMap read(Element map, Path file) {
        if (!map.text("type", "map").equals("map")) {
            throw map.error("this is a " + quote(map.text("type")) + " and not a Tiled map");
        }
        String orientation = map.text("orientation", "orthogonal");
        if (orientation.equals("hexagonal") || orientation.equals("staggered")) {
            throw map.error("the map is " + orientation + "; only orthogonal and isometric maps have rows and columns");
        }
        Size size = map.isTrue("infinite") ? null : map.size("width", "height");
        TiledMaps reader = new TiledMaps(map, file);
        reader.addLayers(map, List.of(), Point.ORIGIN);
        if (reader.layers.isEmpty()) {
            throw map.error("the map has no layer of tiles or objects");
        }
        List<Label> labels = reader.properties.labels(map.text("class", ""), Label.Form.ASIDE, List.of(map));
        labels.addAll(reader.images);
        return new EditorMap(
                size == null ? null : reader.pixels(size.width(), size.height()),
                reader.layers,
                labels,
                map.location());
    }

    static boolean isIsometric(Element map) {
        return map.text("orientation", "").equals("isometric");
    }

    /** A group passes its labels and its offset on to the layers in it. */
    private void addLayers(Element group, List<List<Label>> groups, Point groupOffset) {
        for (Element layer : group.nodes("layers")) {
            List<Label> own = properties.labels(layer.text("class", ""), Label.Form.REMARK, List.of(layer));
            own.addAll(Label.named(Label.Kind.LAYER, layer.text("name", ""), Label.Form.CAPTION));
            List<List<Label>> labels = new ArrayList<>(groups);
            labels.add(own);
            // On an isometric map an offset is how height is drawn, and moves nothing to another cell.
            Point offset = isIsometric(map)
                    ? Point.ORIGIN
                    : groupOffset.plus(new Point(layer.number("offsetx", 0), layer.number("offsety", 0)));
            switch (layer.text("type")) {
                case "tilelayer" ->
                    layers.add(new Layer(
                            labels,
                            Layer.Content.TILES,
                            cell,
                            layer.location(),
                            patches(layer, offset),
                            gid -> tilesets.tile(gid, map),
                            List.of()));
                case "objectgroup" ->
                    layers.add(Layer.ofObjects(labels, cell, layer.location(), objects.objects(layer, offset)));
                case "group" -> addLayers(layer, labels, offset);
                case "imagelayer" -> addImage(layer, labels, offset);
                default -> throw layer.error("unknown type of layer " + quote(layer.text("type")));
            }
        }
    }

    /** A picture is scenery, unless a class or a property says more of it. */
    private void addImage(Element layer, List<List<Label>> labels, Point offset) {
        if (labels.get(labels.size() - 1).stream()
                .anyMatch(label -> label.form() == Label.Form.CLAIM || label.kind() == Label.Kind.CLASS)) {
            Element image = layer.hasNode("image") ? layer.node("image") : layer;
            Contour box = Contour.box(
                    offset.x(),
                    offset.y(),
                    image.number("width", layer.number("imagewidth", 0)),
                    image.number("height", layer.number("imageheight", 0)));
            MapObject picture = new MapObject("", new Stamp(List.of()), box, layer.location());
            layers.add(Layer.ofObjects(labels, cell, layer.location(), List.of(picture)));
        } else {
            images.addAll(Label.named(Label.Kind.LAYER, layer.text("name", ""), Label.Form.CAPTION));
        }
    }

    private List<Layer.Patch> patches(Element layer, Point offset) {
        boolean chunked = layer.has("chunks")
                || (map.isTrue("infinite") && layer.text(CELLS, "").isBlank());
        List<Layer.Patch> patches = new ArrayList<>();
        for (Element part : chunked ? layer.nodes("chunks") : List.of(layer)) {
            Size size = (part.has("width") ? part : map).size("width", "height");
            Point corner = offset.plus(pixels(part.number("x", 0), part.number("y", 0)));
            patches.add(new Layer.Patch(corner, size.width(), cells(layer, part, size.width() * size.height())));
        }
        return patches;
    }

    private Point pixels(double columns, double rows) {
        return new Point(columns * cell.x(), rows * cell.y());
    }

    /** The layer says how its cells are written, also for its chunks. */
    private Cells cells(Element layer, Element part, int count) {
        String encoding = layer.text("encoding", "csv");
        if (encoding.equals("csv")) {
            return new ListedCells(part.text(CELLS), count, part);
        }
        if (!encoding.equals("base64")) {
            throw layer.error("unknown encoding " + quote(encoding) + "; a layer may be in csv or base64");
        }
        unpackedBytes += (long) count * Integer.BYTES;
        if (unpackedBytes > SizeLimits.MAX_BYTES) {
            throw layer.error(SizeLimits.tooLarge("the unpacked map"));
        }
        return new PackedCells(part.text(CELLS), layer.text("compression", ""), count, part);
    }
}
