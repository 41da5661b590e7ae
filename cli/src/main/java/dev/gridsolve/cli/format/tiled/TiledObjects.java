package dev.gridsolve.cli.format.tiled;

import dev.gridsolve.cli.format.document.Element;
import dev.gridsolve.cli.format.map.Contour;
import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.cli.format.map.MapObject;
import dev.gridsolve.cli.format.map.Point;
import dev.gridsolve.cli.format.map.Stamp;
import dev.gridsolve.text.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads the objects of a map: their templates, labels and contours. */
record TiledObjects(
        Element map, Path file, Tilesets tilesets, CustomProperties properties, Map<String, Template> templates) {
    record Template(Element object, Tilesets tilesets) {}

    /** The layer's objects, but for text that has no class or property. */
    List<MapObject> objects(Element layer, Point offset) {
        List<MapObject> objects = new ArrayList<>();
        for (Element instance : layer.nodes("objects")) {
            Template template = instance.has("template")
                    ? templates.computeIfAbsent(
                            instance.text("template"),
                            name -> TiledFiles.follow(file, instance, name, this::readTemplate))
                    : new Template(new Element(instance.location()), tilesets);
            MapObject placed = object(instance, template, offset);
            if (!instance.over(template.object()).has("text")
                    || placed.stamp().labels().stream().anyMatch(label -> label.kind() != Label.Kind.OBJECT)) {
                objects.add(placed);
            }
        }
        return objects;
    }

    private MapObject object(Element instance, Template template, Point offset) {
        Element object = instance.over(template.object());
        Tilesets source = instance.has("gid") ? tilesets : template.tilesets();
        int gid = gidOf(object);
        double degrees = object.number("rotation", 0);

        List<Label> names = new ArrayList<>();
        if (instance.has("id")) {
            names.add(Label.id(Label.Kind.OBJECT, "#" + instance.text("id")));
        }
        names.addAll(Label.named(Label.Kind.OBJECT, object.text("name", ""), Label.Form.CAPTION));
        Stamp stamp = source.object(gid, List.of(template.object(), instance), names, (int) Math.round(degrees / 90));

        Point anchor = offset.plus(Point.of(object, "x", "y"));
        Contour drawn = gid == 0
                ? contour(object).map(corner -> turned(corner, degrees))
                : picture(object, source.tilesetOf(gid), degrees);
        String id = instance.has("id") ? properties.idOf(instance.text("id")) : "";
        return new MapObject(id, stamp, drawn.map(anchor::plus), object.location());
    }

    private static Contour contour(Element object) {
        List<Point> corners = object.nodes(object.has("polyline") ? "polyline" : "polygon").stream()
                .map(corner -> new Point(corner.number("x"), corner.number("y")))
                .toList();
        if (!corners.isEmpty()) {
            return new Contour(corners, !object.has("polyline"));
        }
        double width = object.isTrue("point") ? 0 : object.number("width", 0);
        double height = object.isTrue("point") ? 0 : object.number("height", 0);
        if (object.isTrue("ellipse")) {
            return Contour.rounded(width, height, new Point(width / 2, height / 2));
        }
        double radius = Math.min(width, height) / 2;
        return object.isTrue("capsule")
                ? Contour.rounded(width, height, new Point(radius, radius))
                : Contour.box(Point.ORIGIN, width, height);
    }

    /**
     * A tile object hangs from the point that its tileset aligns it by. On an isometric map its picture stands upright,
     * and it takes the cell under the picture's foot.
     */
    private Contour picture(Element object, Element tileset, double degrees) {
        boolean isometric = TiledMaps.isIsometric(map);
        double tileWidth = Math.max(1, tileset.number("tilewidth", map.count("tilewidth")));
        double tileHeight = Math.max(1, tileset.number("tileheight", map.count("tileheight")));
        double width = object.number("width", 0) == 0 ? tileWidth : object.number("width");
        double height = object.number("height", 0) == 0 ? tileHeight : object.number("height");
        String alignment = tileset.text("objectalignment", "unspecified")
                .replace("unspecified", isometric ? "bottom" : "bottomleft");
        double across = alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5;
        double down = alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5;
        // The offset stretches with the picture, whose own size is known only where all tiles are cut from one image.
        boolean stretches = tileset.number("columns", 1) > 0;
        double left = Tilesets.offset(tileset).x() * (stretches ? width / tileWidth : 1) - across * width;
        double top = Tilesets.offset(tileset).y() * (stretches ? height / tileHeight : 1) - down * height;
        if (!isometric) {
            return Contour.box(new Point(left, top), width, height).map(corner -> corner.turned(degrees));
        }
        double side = map.count("tileheight");
        Point foot = fromScreen(new Point(left + width / 2, top + height - Math.min(height, side) / 2).turned(degrees));
        return Contour.box(foot.minus(new Point(side / 2, side / 2)), side, side);
    }

    /** Objects turn on screen, also where the map's axes are slanted. */
    private Point turned(Point corner, double degrees) {
        if (!TiledMaps.isIsometric(map) || degrees == 0) {
            return corner.turned(degrees);
        }
        Point onScreen = new Point((corner.x() - corner.y()) / 2 / squash(), (corner.x() + corner.y()) / 2);
        return fromScreen(onScreen.turned(degrees));
    }

    private Point fromScreen(Point point) {
        return new Point(point.y() + point.x() * squash(), point.y() - point.x() * squash());
    }

    private double squash() {
        return (double) map.count("tileheight") / map.count("tilewidth");
    }

    private static int gidOf(Element object) {
        try {
            return Integer.parseUnsignedInt(object.text("gid", "0"));
        } catch (NumberFormatException e) {
            throw object.error("'gid' cannot be " + Words.quote(object.text("gid")) + "; it takes a tile id");
        }
    }

    /** JSON has one object and one tileset where XML has lists. */
    private Template readTemplate(Element template, Path file) {
        List<Element> objects = template.nodes(template.has("object") ? "object" : "objects");
        List<Element> tilesets = template.nodes(template.has("tileset") ? "tileset" : "tilesets");
        if (objects.isEmpty()) {
            throw template.error("the template has no object");
        }
        return new Template(objects.get(0), new Tilesets(tilesets, file, properties, false));
    }
}
