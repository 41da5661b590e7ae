package dev.gridsolve.cli.format.tiled;

import dev.gridsolve.cli.format.document.Element;
import dev.gridsolve.cli.format.document.InputFiles;
import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.cli.format.map.Point;
import dev.gridsolve.cli.format.map.Stamp;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The tilesets of a map or a template, which between them give meaning to its global tile ids. */
final class Tilesets {
    private static final int FLIPPED_ACROSS = 1 << 31;
    private static final int FLIPPED_DOWN = 1 << 30;
    private static final int TRANSPOSED = 1 << 29;

    /** All but the flags above, and a fourth that only hexagonal maps use. */
    private static final int ID_BITS = (1 << 28) - 1;

    /** Tiled's own tilesets, for its automapping rules, have paths like this and no file. */
    private static final String BUILT_IN = ":/";

    private record Tileset(Element node, Map<String, Element> tiles) {}

    private final NavigableMap<Integer, Tileset> byFirstId = new TreeMap<>();
    private final CustomProperties properties;
    private final boolean ownsIds;

    /**
     * Reads tilesets, and the files of those that are not embedded.
     *
     * @param ownsIds false for a template, whose global ids are not the map's
     */
    Tilesets(List<Element> tilesets, Path file, CustomProperties properties, boolean ownsIds) {
        this.properties = properties;
        this.ownsIds = ownsIds;
        for (Element entry : tilesets) {
            boolean external = entry.has("source") && !entry.text("source").startsWith(BUILT_IN);
            byFirstId.put(
                    entry.count("firstgid"),
                    external
                            ? InputFiles.follow(
                                    file,
                                    entry,
                                    entry.text("source"),
                                    (path, bytes) -> index(TiledFiles.parse(path, bytes)))
                            : index(entry));
        }
    }

    /** A tile in a layer. The offset of one that is larger than a cell only centres its picture. */
    Stamp tile(int gid, Element map) {
        Stamp stamp = object(gid, List.of(), List.of(), 0);
        Element tileset = tilesetOf(gid, map);
        boolean fitsACell = !TiledMaps.isIsometric(map)
                && tileset.number("tilewidth", 0) == map.count("tilewidth")
                && tileset.number("tileheight", 0) == map.count("tileheight");
        return new Stamp(stamp.labels(), stamp.tileset(), stamp.turn(), fitsACell ? offset(tileset) : Point.ORIGIN);
    }

    /**
     * An object, whose own class and properties replace those of its tile, if it has one.
     *
     * @param owners its template's object, then itself
     * @param names labels that go before all others
     */
    Stamp object(int gid, List<Element> owners, List<Label> names, int quarterTurns) {
        int id = gid & ID_BITS;
        Map.Entry<Integer, Tileset> entry = byFirstId.floorEntry(id);
        String localId = entry == null ? "" : String.valueOf(id - entry.getKey());
        Element tile = entry == null ? null : entry.getValue().tiles().get(localId);
        List<Element> all = new ArrayList<>(owners);
        if (tile != null) {
            all.add(0, tile);
        }
        List<Label> labels = new ArrayList<>(names);
        labels.addAll(properties.labels(classOf(all), Label.Form.REMARK, all));
        if (tile != null) {
            labels.addAll(shapes(tile));
        }
        List<Label> ofTileset = new ArrayList<>();
        if (entry != null) {
            Element tileset = entry.getValue().node();
            ofTileset.addAll(properties.labels(tileset.text("class", ""), Label.Form.ASIDE, List.of(tileset)));
            if (!tileset.text("name", "").isEmpty()) {
                labels.add(Label.id(Label.Kind.TILE, tileset.text("name") + ":" + localId));
                ofTileset.add(Label.id(Label.Kind.TILESET, tileset.text("name")));
            }
        }
        if (ownsIds && id != 0) {
            labels.add(Label.id(Label.Kind.TILE, String.valueOf(id)));
        }
        Stamp.Turn turn = new Stamp.Turn(
                (gid & TRANSPOSED) != 0, (gid & FLIPPED_ACROSS) != 0, (gid & FLIPPED_DOWN) != 0, quarterTurns);
        return new Stamp(labels, ofTileset, turn, Point.ORIGIN);
    }

    static Point offset(Element tileset) {
        Element offset = tileset.node("tileoffset");
        return new Point(offset.number("x", 0), offset.number("y", 0));
    }

    /** What the collision editor has drawn on a tile, by class. A point there only marks a spot in the picture. */
    private List<Label> shapes(Element tile) {
        Set<Label> labels = new LinkedHashSet<>();
        for (Element group : tile.has("objectgroup") ? List.of(tile.node("objectgroup")) : tile.nodes("layers")) {
            for (Element shape : group.nodes("objects")) {
                if (!shape.isTrue("point")) {
                    String name = classOf(List.of(shape));
                    labels.addAll(
                            Label.named(Label.Kind.SHAPE, name.isBlank() ? Label.COLLISION : name, Label.Form.CLAIM));
                    labels.addAll(properties.labels("", Label.Form.ASIDE, List.of(shape)));
                }
            }
        }
        return List.copyOf(labels);
    }

    /** The last class that any of them has. Tiled 1.9 alone wrote "class" for what is otherwise "type". */
    private static String classOf(List<Element> owners) {
        return owners.stream()
                .flatMap(owner -> Stream.of(owner.text("class", ""), owner.text("type", "")))
                .reduce("", (earlier, later) -> later.isEmpty() ? earlier : later);
    }

    /** The tileset that a tile is from; an empty node if there is none. */
    Element tilesetOf(int gid, Element user) {
        Map.Entry<Integer, Tileset> entry = byFirstId.floorEntry(gid & ID_BITS);
        return entry == null ? new Element(user.location()) : entry.getValue().node();
    }

    private static Tileset index(Element tileset) {
        Map<String, Element> tiles = new HashMap<>();
        if (!tileset.hasNode("tiles")) {
            tileset.nodes("tiles").forEach(tile -> tiles.put(tile.text("id"), tile));
        } else {
            // Before Tiled 1.2, JSON had the tiles by id, and their properties likewise but apart.
            tileset.node("tiles")
                    .keys()
                    .forEach(id -> tiles.put(id, tileset.node("tiles").node(id)));
        }
        Element properties = tileset.node("tileproperties");
        for (String id : properties.keys()) {
            tiles.computeIfAbsent(id, key -> new Element(properties.location())).put("properties", properties.node(id));
        }
        return new Tileset(tileset, tiles);
    }
}
