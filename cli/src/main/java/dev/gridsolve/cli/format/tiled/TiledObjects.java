package dev.gridsolve.cli.format.tiled;

import dev.gridsolve.cli.format.document.Node;
import dev.gridsolve.cli.format.document.TextFiles;
import dev.gridsolve.cli.format.map.Brush;
import dev.gridsolve.cli.format.map.Figure;
import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.text.Words;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns the objects of a map into figures. */
final class TiledObjects {
    private record Template(Node object, Tilesets tilesets) {}

    private final Path file;
    private final Tilesets tilesets;
    private final boolean isometric;
    private final double cellWidth;
    private final double cellHeight;
    private final Map<String, Template> templates = new HashMap<>();

    TiledObjects(Node map, Path file, Tilesets tilesets) {
        this.file = file;
        this.tilesets = tilesets;
        isometric = map.text("orientation", "").equals("isometric");
        cellHeight = map.count("tileheight");
        // An isometric map measures both axes in tile heights.
        cellWidth = isometric ? cellHeight : map.count("tilewidth");
    }

    /** The layer's objects but for captions. The offset is in cells. */
    List<Figure> figures(Node layer, double left, double top) {
        List<Figure> figures = new ArrayList<>();
        for (Node instance : layer.nodes("objects")) {
            Template template = instance.has("template")
                    ? templates.computeIfAbsent(
                            instance.text("template"),
                            name -> TextFiles.follow(file, instance, "template", TiledObjects::readTemplate))
                    : new Template(new Node(instance.location()), tilesets);
            if (!instance.over(template.object()).has("text")) {
                figures.add(figure(instance, template, left, top));
            }
        }
        return figures;
    }

    private Figure figure(Node instance, Template template, double left, double top) {
        Node object = instance.over(template.object());
        Tilesets source = instance.has("gid") ? tilesets : template.tilesets();
        int gid = gidOf(object);
        double degrees = object.number("rotation", 0);

        Map<String, String> properties = Properties.of(template.object());
        properties.putAll(Properties.of(instance));
        List<Label> names = new ArrayList<>();
        if (instance.has("id")) {
            names.add(Label.id(Label.Kind.OBJECT, "#" + instance.text("id")));
        }
        names.addAll(Label.named(Label.Kind.OBJECT, object.text("name", "")));
        Brush brush = source.brush(gid, properties, Properties.classOf(object), names, (int) Math.round(degrees / 90));

        AffineTransform toCells = AffineTransform.getTranslateInstance(left, top);
        toCells.scale(1 / cellWidth, 1 / cellHeight);
        toCells.translate(object.number("x", 0), object.number("y", 0));
        toCells.rotate(Math.toRadians(degrees));
        Shape outline = gid == 0 ? outline(object) : pictureBox(object, source.tilesetOf(gid, object));
        return new Figure(brush, toCells.createTransformedShape(outline), object.has("polyline"), object.location());
    }

    private static Shape outline(Node object) {
        List<Node> corners = object.nodes(object.has("polyline") ? "polyline" : "polygon");
        if (corners.isEmpty()) {
            double width = object.number("width", 0);
            double height = object.number("height", 0);
            return object.isTrue("ellipse")
                    ? new Ellipse2D.Double(0, 0, Math.abs(width), Math.abs(height))
                    : box(0, 0, width, height);
        }
        Path2D path = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        path.moveTo(corners.get(0).number("x"), corners.get(0).number("y"));
        corners.stream().skip(1).forEach(corner -> path.lineTo(corner.number("x"), corner.number("y")));
        if (!object.has("polyline")) {
            path.closePath();
        }
        return path;
    }

    /** A tile object hangs from the point that its tileset aligns it by: its bottom left, unless that says otherwise. */
    private Shape pictureBox(Node object, Node tileset) {
        if (isometric) {
            return box(-cellWidth, -cellHeight, cellWidth, cellHeight);
        }
        double width = object.number("width", 0);
        double height = object.number("height", 0);
        width = width == 0 ? tileset.number("tilewidth", cellWidth) : width;
        height = height == 0 ? tileset.number("tileheight", cellHeight) : height;
        String alignment = tileset.text("objectalignment", "unspecified").replace("unspecified", "bottomleft");
        double across = alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5;
        double down = alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5;
        return box(-across * width, -down * height, width, height);
    }

    private static Shape box(double x, double y, double width, double height) {
        Rectangle2D box = new Rectangle2D.Double();
        box.setFrameFromDiagonal(x, y, x + width, y + height);
        return box;
    }

    private static int gidOf(Node object) {
        try {
            return Integer.parseUnsignedInt(object.text("gid", "0"));
        } catch (NumberFormatException e) {
            throw object.error("'gid' cannot be " + Words.quote(object.text("gid")) + "; it takes a tile id");
        }
    }

    /** JSON has one object and one tileset where XML has lists. */
    private static Template readTemplate(Path file, String text) {
        Node template = TiledMaps.parse(text);
        List<Node> objects = template.has("object") ? List.of(template.node("object")) : template.nodes("objects");
        List<Node> tilesets = template.has("tileset") ? List.of(template.node("tileset")) : template.nodes("tilesets");
        if (objects.isEmpty()) {
            throw template.error("the template has no object");
        }
        return new Template(objects.get(0), new Tilesets(tilesets, file, false));
    }
}
