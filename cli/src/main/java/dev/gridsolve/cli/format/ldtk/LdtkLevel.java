package dev.gridsolve.cli.format.ldtk;

import com.google.common.collect.Lists;
import dev.gridsolve.cli.format.document.Extent;
import dev.gridsolve.cli.format.document.Node;
import dev.gridsolve.cli.format.map.Brush;
import dev.gridsolve.cli.format.map.Cells;
import dev.gridsolve.cli.format.map.EditorMap;
import dev.gridsolve.cli.format.map.Figure;
import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.cli.format.map.Layer;
import dev.gridsolve.cli.format.map.ListedCells;
import dev.gridsolve.grid.Size;
import dev.gridsolve.level.Setting;
import dev.gridsolve.text.Words;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;

/** Reads one level. Its cells are those of its finest IntGrid layer. */
final class LdtkLevel {
    /** The member that has an IntGrid's values. */
    static final String CELLS = "intGridCsv";

    /** A tile's id goes above its two bits of flips, and above a bit that keeps tile 0 from being an empty cell. */
    private static final int ID_SHIFT = 3;

    private static final int PRESENT = 4;
    private static final int FLIPPED_ACROSS = 1;
    private static final int FLIPPED_DOWN = 2;

    private final Node definitions;
    private final double cellSide;

    private LdtkLevel(Node definitions, double cellSide) {
        this.definitions = definitions;
        this.cellSide = cellSide;
    }

    static EditorMap read(Node level, Node definitions) {
        List<Node> instances = level.nodes("layerInstances");
        Node grid = instances.stream()
                .min(Comparator.<Node>comparingInt(LdtkLevel::rankAsGrid)
                        .thenComparingInt(layer -> layer.count("__gridSize")))
                .orElseThrow(() -> level.error("the level has no layers"));
        LdtkLevel reader = new LdtkLevel(definitions, grid.count("__gridSize"));
        List<Layer> layers = new ArrayList<>();
        // LDtk lists the top layer first.
        for (Node instance : Lists.reverse(instances)) {
            if (!instance.text("__type").equals("AutoLayer")) {
                layers.add(reader.layer(instance));
            }
        }
        List<Setting> fields = new ArrayList<>();
        for (Node field : level.nodes("fieldInstances")) {
            field.texts("__value").stream()
                    .flatMap(String::lines)
                    .forEach(value ->
                            fields.add(new Setting(field.text("__identifier"), value.strip(), field.location())));
        }
        return new EditorMap(sizeOf(grid), layers, fields, level.location());
    }

    private static int rankAsGrid(Node layer) {
        return switch (layer.text("__type")) {
            case "IntGrid" -> 0;
            case "Tiles" -> 1;
            default -> 2;
        };
    }

    private Layer layer(Node layer) {
        String name = layer.text("__identifier");
        List<Label> labels = Label.named(Label.Kind.LAYER, name);
        double left = layer.number("__pxTotalOffsetX", 0) / cellSide;
        double top = layer.number("__pxTotalOffsetY", 0) / cellSide;
        String type = layer.text("__type");
        if (type.equals("Entities")) {
            List<Figure> figures = layer.nodes("entityInstances").stream()
                    .map(entity -> figure(entity, left, top))
                    .toList();
            return Layer.ofObjects(name, labels, layer.location(), figures);
        }
        if (!type.equals("IntGrid") && !type.equals("Tiles")) {
            throw layer.error("unknown type of layer " + Words.quote(type));
        }
        Size size = sizeOf(layer);
        boolean hasValues = type.equals("IntGrid");
        Cells cells = hasValues
                ? new ListedCells(layer.text(CELLS), size.width() * size.height(), layer)
                : placedTiles(layer, size);
        IntFunction<Brush> brushes = hasValues ? value -> valueBrush(layer, value) : id -> tileBrush(layer, id);
        Layer.Patch patch = new Layer.Patch(left, top, size.width(), layer.count("__gridSize") / cellSide, cells);
        return new Layer(name, labels, layer.location(), List.of(patch), brushes, List.of());
    }

    private Brush valueBrush(Node layer, int value) {
        List<Label> labels = new ArrayList<>();
        labels.add(Label.id(Label.Kind.VALUE, layer.text("__identifier") + ":" + value));
        for (Node named : definition("layers", layer.text("layerDefUid", "")).nodes("intGridValues")) {
            if (named.number("value", 0) == value) {
                labels.addAll(Label.named(Label.Kind.VALUE, named.text("identifier", "")));
            }
        }
        labels.add(Label.id(Label.Kind.VALUE, String.valueOf(value)));
        return new Brush(labels);
    }

    private static Cells placedTiles(Node layer, Size size) {
        return visitor -> {
            for (Node tile : layer.nodes("gridTiles")) {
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

    private Brush tileBrush(Node layer, int packed) {
        String id = String.valueOf(packed >>> ID_SHIFT);
        Node tileset = definition("tilesets", layer.text("__tilesetDefUid", ""));
        List<Label> labels = new ArrayList<>();
        for (Node tag : tileset.nodes("enumTags")) {
            if (tag.texts("tileIds").contains(id)) {
                labels.addAll(Label.named(Label.Kind.TAG, tag.text("enumValueId")));
            }
        }
        labels.add(Label.id(Label.Kind.TILE, tileset.text("identifier", "") + ":" + id));
        labels.add(Label.id(Label.Kind.TILE, id));
        labels.add(Label.id(Label.Kind.TILESET, tileset.text("identifier", "")));
        return new Brush(labels, false, (packed & FLIPPED_ACROSS) != 0, (packed & FLIPPED_DOWN) != 0, 0);
    }

    /** An entity's position is that of its pivot, which is given as a share of its size. */
    private Figure figure(Node entity, double left, double top) {
        List<Label> labels = new ArrayList<>();
        for (Node field : entity.nodes("fieldInstances")) {
            field.texts("__value").forEach(value -> labels.addAll(Label.property(field.text("__identifier"), value)));
        }
        labels.addAll(Label.named(Label.Kind.ENTITY, entity.text("__identifier")));
        entity.texts("__tags").forEach(tag -> labels.addAll(Label.named(Label.Kind.TAG, tag)));
        double[] at = entity.pair("px");
        double[] pivot = entity.pair("__pivot");
        double width = entity.count("width") / cellSide;
        double height = entity.count("height") / cellSide;
        Rectangle2D box = new Rectangle2D.Double(
                left + at[0] / cellSide - pivot[0] * width, top + at[1] / cellSide - pivot[1] * height, width, height);
        return new Figure(new Brush(labels), box, false, entity.location());
    }

    /** An empty node if the project does not define it. */
    private Node definition(String list, String uid) {
        return definitions.nodes(list).stream()
                .filter(definition -> definition.text("uid", "").equals(uid))
                .findFirst()
                .orElseGet(() -> new Node(definitions.location()));
    }

    private static Size sizeOf(Node layer) {
        Extent.check(layer.count("__cWid"), layer.count("__cHei"), 1, layer.location());
        return new Size(layer.count("__cWid"), layer.count("__cHei"));
    }
}
