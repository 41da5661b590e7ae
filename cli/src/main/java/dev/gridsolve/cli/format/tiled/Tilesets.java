package dev.gridsolve.cli.format.tiled;

import static java.util.Objects.requireNonNull;

import dev.gridsolve.cli.format.document.Element;
import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.cli.format.map.Point;
import dev.gridsolve.cli.format.map.Stamp;
import dev.gridsolve.level.Location;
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

    private record Tileset(int firstId, Element node, Map<String, Element> tiles) {}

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
        // What is no tile has an empty tileset.
        byFirstId.put(0, index(0, new Element(new Location(1, 1))));
        for (Element entry : tilesets) {
            int firstId = entry.count("firstgid");
            String source = entry.text("source", BUILT_IN);
            byFirstId.put(
                    firstId,
                    source.startsWith(BUILT_IN)
                            ? index(firstId, entry)
                            : TiledFiles.follow(file, entry, source, (root, path) -> index(firstId, root)));
        }
    }

    /** A tile in a layer. The offset of one that is larger than a cell only centres its picture. */
    Stamp tile(int gid, Element map) {
        Stamp stamp = object(gid, List.of(), List.of(), 0);
        Element tileset = tilesetOf(gid);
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
        Tileset tileset = find(gid);
        String localId = String.valueOf(id - tileset.firstId());
        Element tile =
                tileset.tiles().getOrDefault(localId, new Element(tileset.node().location()));
        List<Element> all = Stream.concat(Stream.of(tile), owners.stream()).toList();
        List<Label> labels = new ArrayList<>(names);
        labels.addAll(properties.labels(classOf(all), Label.Form.REMARK, all));
        labels.addAll(shapes(tile));
        List<Label> ofTileset = properties.labels(tileset.node(), Label.Form.ASIDE);
        String name = tileset.node().text("name", "");
        if (!name.isEmpty()) {
            labels.add(Label.id(Label.Kind.TILE, name + ":" + localId));
            ofTileset.add(Label.id(Label.Kind.TILESET, name));
        }
        if (ownsIds && id != 0) {
            labels.add(Label.id(Label.Kind.TILE, String.valueOf(id)));
        }
        Stamp.Turn turn = new Stamp.Turn(
                (gid & TRANSPOSED) != 0, (gid & FLIPPED_ACROSS) != 0, (gid & FLIPPED_DOWN) != 0, quarterTurns);
        return new Stamp(labels, ofTileset, turn, Point.ORIGIN);
    }

    static Point offset(Element tileset) {
        return Point.of(tileset.node("tileoffset"), "x", "y");
    }

    /** What the collision editor has drawn on a tile, by class. A point there only marks a spot in the picture. */
    private Set<Label> shapes(Element tile) {
        Set<Label> labels = new LinkedHashSet<>();
        for (Element group : tile.nodes(tile.has("objectgroup") ? "objectgroup" : "layers")) {
            for (Element shape : group.nodes("objects")) {
                if (!shape.isTrue("point")) {
                    String name = classOf(List.of(shape));
                    labels.addAll(
                            Label.named(Label.Kind.SHAPE, name.isBlank() ? Label.COLLISION : name, Label.Form.CLAIM));
                    labels.addAll(properties.labels("", Label.Form.ASIDE, List.of(shape)));
                }
            }
        }
        return labels;
    }

    /** The last class that any of them has. Tiled 1.9 alone wrote "class" for what is otherwise "type". */
    private static String classOf(List<Element> owners) {
        return owners.stream()
                .flatMap(owner -> Stream.of(owner.text("class", ""), owner.text("type", "")))
                .reduce("", (earlier, later) -> later.isEmpty() ? earlier : later);
    }

    /** The tileset that a tile is from; an empty node if there is none. */
    Element tilesetOf(int gid) {
        return find(gid).node();
    }

    private Tileset find(int gid) {
        return requireNonNull(byFirstId.floorEntry(gid & ID_BITS)).getValue();
    }

    private static Tileset index(int firstId, Element tileset) {
        Map<String, Element> tiles = new HashMap<>();
        if (!tileset.hasNode("tiles")) {
            tileset.nodes("tiles").forEach(tile -> tiles.put(tile.text("id"), tile));
        } else {
            // Before Tiled 1.2, JSON had the tiles by id, and their properties likewise but apart.
            Element byId = tileset.node("tiles");
            byId.keys().forEach(id -> tiles.put(id, byId.node(id)));
        }
        Element properties = tileset.node("tileproperties");
        for (String id : properties.keys()) {
            tiles.computeIfAbsent(id, key -> new Element(properties.location())).put("properties", properties.node(id));
        }
        return new Tileset(firstId, tileset, tiles);
    }
}
