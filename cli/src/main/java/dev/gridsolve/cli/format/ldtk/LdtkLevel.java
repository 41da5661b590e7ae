package dev.gridsolve.cli.format.ldtk;

import com.google.common.collect.Lists;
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
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Reads one level, with its project's definitions. */
record LdtkLevel(Element definitions) {
    /** The member that has an IntGrid's values. */
    static final String CELLS = "intGridCsv";

    /** A tile's id goes above its two bits of flips, and above a bit that keeps tile 0 from being an empty cell. */
    private static final int ID_SHIFT = 3;

    private static final int PRESENT = 4;
    private static final int FLIPPED_ACROSS = 1;
    private static final int FLIPPED_DOWN = 2;

    static EditorMap read(Element level, Element project) {
        List<Element> instances = level.nodes("layerInstances");
        LdtkLevel reader = new LdtkLevel(project.node("defs"));
        // LDtk lists the top layer first.
        List<Layer> layers = Lists.reverse(instances).stream()
                .filter(instance -> !instance.text("__type").equals("AutoLayer"))
                .map(reader::layer)
                .toList();
        if (layers.isEmpty()) {
            throw level.error("the level has no layer of values, tiles or entities");
        }
        Element top = instances.get(0);
        double side = top.count("__gridSize");
        Point size = new Point(
                level.has("pxWid") ? level.count("pxWid") : top.count("__cWid") * side,
                level.has("pxHei") ? level.count("pxHei") : top.count("__cHei") * side);
        List<Label> fields = fields(level, project.number("defaultGridSize", side), Point.ORIGIN);
        return new EditorMap(size, layers, fields, level.location());
    }

    private Layer layer(Element layer) {
        List<List<Label>> labels =
                List.of(Label.named(Label.Kind.LAYER, layer.text("__identifier"), Label.Form.CAPTION));
        Point offset = Point.of(layer, "__pxTotalOffsetX", "__pxTotalOffsetY");
        Point cell = new Point(layer.count("__gridSize"), layer.count("__gridSize"));
        String type = layer.text("__type");
        if (type.equals("Entities")) {
            List<MapObject> objects = layer.nodes("entityInstances").stream()
                    .map(entity -> object(entity, cell.x(), offset))
                    .toList();
            return Layer.ofObjects(labels, cell, layer.location(), objects);
        }
        if (!type.equals("IntGrid") && !type.equals("Tiles")) {
            throw layer.error("unknown type of layer " + Words.quote(type));
        }
        Size size = layer.size("__cWid", "__cHei");
        boolean hasValues = type.equals("IntGrid");
        Cells cells = hasValues
                ? new ListedCells(layer.text(CELLS), size.width() * size.height(), layer)
                : placedTiles(layer, size);
        List<Layer.Patch> patches = List.of(new Layer.Patch(offset, size.width(), cells));
        IntFunction<Stamp> stamps = id -> hasValues ? value(layer, id) : tile(layer, id);
        Layer.Content content = hasValues ? Layer.Content.VALUES : Layer.Content.TILES;
        return new Layer(labels, content, cell, layer.location(), patches, stamps, List.of());
    }

    /** The group that a value is in counts as its tag. */
    private Stamp value(Element layer, int value) {
        List<Label> labels = new ArrayList<>();
        labels.add(Label.id(Label.Kind.VALUE, layer.text("__identifier") + ":" + value));
        Element definition = find(definitions.nodes("layers"), "uid", layer.text("layerDefUid", ""));
        Element named = find(definition.nodes("intGridValues"), "value", String.valueOf(value));
        Element group = find(definition.nodes("intGridValuesGroups"), "uid", named.text("groupUid", "0"));
        labels.addAll(Label.named(Label.Kind.VALUE, named.text("identifier", ""), Label.Form.CLAIM));
        labels.addAll(Label.named(Label.Kind.TAG, group.text("identifier", ""), Label.Form.CAPTION));
        labels.add(Label.id(Label.Kind.VALUE, String.valueOf(value)));
        return new Stamp(labels);
    }

    private static Cells placedTiles(Element layer, Size size) {
        return visitor -> {
            for (Element tile : layer.nodes("gridTiles")) {
                double[] at = tile.pair("px");
                double column = Math.floor(at[0] / layer.count("__gridSize"));
                double row = Math.floor(at[1] / layer.count("__gridSize"));
                if (column < 0 || column >= size.width() || row < 0 || row >= size.height()) {
                    throw tile.error("the tile is outside its layer");
                }
                int flips = (int) tile.number("f", 0) & (FLIPPED_ACROSS | FLIPPED_DOWN);
                visitor.visit((int) (row * size.width() + column), tile.integer("t") << ID_SHIFT | PRESENT | flips);
            }
        };
    }

    private Stamp tile(Element layer, int packed) {
        String id = String.valueOf(packed >>> ID_SHIFT);
        Element tileset = find(definitions.nodes("tilesets"), "uid", layer.text("__tilesetDefUid", ""));
        List<Label> labels = new ArrayList<>();
        for (Element tag : tileset.nodes("enumTags")) {
            if (tag.texts("tileIds").contains(id)) {
                labels.addAll(Label.named(Label.Kind.TAG, tag.text("enumValueId"), Label.Form.CLAIM));
            }
        }
        String data = find(tileset.nodes("customData"), "tileId", id).text("data", "");
        labels.addAll(Label.property("data", data, Label.Form.CLAIM));
        labels.add(Label.id(Label.Kind.TILE, tileset.text("identifier", "") + ":" + id));
        labels.add(Label.id(Label.Kind.TILE, id));
        return new Stamp(
                labels,
                List.of(Label.id(Label.Kind.TILESET, tileset.text("identifier", ""))),
                new Stamp.Turn(false, (packed & FLIPPED_ACROSS) != 0, (packed & FLIPPED_DOWN) != 0, 0),
                Point.ORIGIN);
    }

    /** An entity's position is that of its pivot, which is given as a share of its size. */
    private static MapObject object(Element entity, double cellSide, Point offset) {
        List<Label> labels = fields(entity, cellSide, offset);
        labels.addAll(Label.named(Label.Kind.ENTITY, entity.text("__identifier"), Label.Form.CLAIM));
        entity.texts("__tags").forEach(tag -> labels.addAll(Label.named(Label.Kind.TAG, tag, Label.Form.CAPTION)));
        double[] at = entity.pair("px");
        double[] pivot = entity.pair("__pivot");
        double width = entity.count("width");
        double height = entity.count("height");
        Contour box = Contour.box(new Point(at[0] - pivot[0] * width, at[1] - pivot[1] * height), width, height);
        return new MapObject(entity.text("iid", ""), new Stamp(labels), box.map(offset::plus), entity.location());
    }

    /** A label for each value of each field. Points are given in the cells of a grid. */
    private static List<Label> fields(Element owner, double cellSide, Point offset) {
        List<Label> labels = new ArrayList<>();
        for (Element field : owner.nodes("fieldInstances")) {
            String name = field.text("__identifier");
            for (Object value : field.items("__value")) {
                if (!(value instanceof Element parts)) {
                    labels.addAll(Label.property(name, value.toString(), Label.Form.CLAIM));
                } else if (parts.has("entityIid")) {
                    labels.addAll(Label.property(name, parts.text("entityIid"), Label.Form.REFERENCE));
                } else if (parts.has("cx")) {
                    Point centre =
                            new Point((parts.number("cx") + 0.5) * cellSide, (parts.number("cy") + 0.5) * cellSide);
                    labels.add(Label.point(name, offset.plus(centre)));
                } else {
                    labels.addAll(Label.property(name, "picture", Label.Form.CLAIM));
                }
            }
        }
        return labels;
    }

    /** An empty element if the project does not define it. */
    private Element find(List<Element> list, String key, String value) {
        return list.stream()
                .filter(definition -> definition.text(key, "").equals(value))
                .findFirst()
                .orElseGet(() -> new Element(definitions.location()));
    }
}
