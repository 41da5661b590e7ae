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
import java.util.HashMap;
import java.util.List;
import java.util.function.IntFunction;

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
        objects = new TiledObjects(map, file, tilesets, properties, new HashMap<>());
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
        List<Label> labels = reader.properties.labels(map, Label.Form.ASIDE);
        labels.addAll(reader.images);
        Point pixels = size == null ? null : reader.pixels(size.width(), size.height());
        return new EditorMap(pixels, reader.layers, labels, map.location());
    }

    static boolean isIsometric(Element map) {
        return map.text("orientation", "").equals("isometric");
    }

    /** A group passes its labels and its offset on to the layers in it. */
    private void addLayers(Element group, List<List<Label>> groups, Point groupOffset) {
        for (Element layer : group.nodes("layers")) {
            List<Label> own = properties.labels(layer, Label.Form.REMARK);
            own.addAll(Label.named(Label.Kind.LAYER, layer.text("name", ""), Label.Form.CAPTION));
            List<List<Label>> labels = new ArrayList<>(groups);
            labels.add(own);
            // On an isometric map an offset is how height is drawn, and moves nothing to another cell.
            Point offset = isIsometric(map) ? Point.ORIGIN : groupOffset.plus(Point.of(layer, "offsetx", "offsety"));
            switch (layer.text("type")) {
                case "tilelayer" -> {
                    IntFunction<Stamp> stamps = gid -> tilesets.tile(gid, map);
                    layers.add(new Layer(
                            labels,
                            Layer.Content.TILES,
                            cell,
                            layer.location(),
                            patches(layer, offset),
                            stamps,
                            List.of()));
                }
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
            Point size = layer.hasNode("image")
                    ? Point.of(layer.node("image"), "width", "height")
                    : Point.of(layer, "imagewidth", "imageheight");
            Contour box = Contour.box(offset, size.x(), size.y());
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
