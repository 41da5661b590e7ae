package dev.gridsolve.cli.format.tiled;

import dev.gridsolve.cli.format.document.Node;
import dev.gridsolve.cli.format.document.TextFiles;
import dev.gridsolve.cli.format.map.Brush;
import dev.gridsolve.cli.format.map.Label;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The tilesets of a map or a template, which between them give meaning to its global tile ids. */
final class Tilesets {
    private static final int FLIPPED_ACROSS = 1 << 31;
    private static final int FLIPPED_DOWN = 1 << 30;
    private static final int TRANSPOSED = 1 << 29;

    /** All but the flags above, and a fourth that only hexagonal maps use. */
    private static final int ID_BITS = (1 << 28) - 1;

    /** Tiled's own tilesets, for its automapping rules, have paths like this and no file. */
    private static final String BUILT_IN = ":/";

    private record Tileset(Node node, Map<String, Node> tiles) {}

    private final NavigableMap<Integer, Tileset> byFirstId = new TreeMap<>();
    private final boolean ownsIds;

    /**
     * Reads tilesets, and the files of those that are not embedded.
     *
     * @param ownsIds false for a template, whose global ids are not the map's
     */
    Tilesets(List<Node> tilesets, Path file, boolean ownsIds) {
        this.ownsIds = ownsIds;
        for (Node entry : tilesets) {
            boolean external = entry.has("source") && !entry.text("source").startsWith(BUILT_IN);
            byFirstId.put(
                    entry.count("firstgid"),
                    external
                            ? TextFiles.follow(file, entry, "source", (path, text) -> index(TiledMaps.parse(text)))
                            : index(entry));
        }
    }

    Brush brush(int gid) {
        return brush(gid, Map.of(), "", List.of(), 0);
    }

    /**
     * The brush of a tile object, whose own class and properties replace the tile's.
     *
     * @param first labels that go before all others
     */
    Brush brush(int gid, Map<String, String> ownProperties, String ownClass, List<Label> first, int quarterTurns) {
        int id = gid & ID_BITS;
        Map.Entry<Integer, Tileset> entry = byFirstId.floorEntry(id);
        String localId = entry == null ? "" : String.valueOf(id - entry.getKey());
        Node tile = entry == null ? null : entry.getValue().tiles().get(localId);
        List<Label> labels = new ArrayList<>(first);
        labels.addAll(Properties.labels(ownProperties, ownClass));
        if (tile != null) {
            Map<String, String> inherited = new LinkedHashMap<>(Properties.of(tile));
            inherited.keySet().removeAll(ownProperties.keySet());
            labels.addAll(Properties.labels(inherited, ownClass.isEmpty() ? Properties.classOf(tile) : ""));
        }
        String tileset = entry == null ? "" : entry.getValue().node().text("name", "");
        if (!tileset.isEmpty()) {
            labels.add(Label.id(Label.Kind.TILE, tileset + ":" + localId));
        }
        if (ownsIds && id != 0) {
            labels.add(Label.id(Label.Kind.TILE, String.valueOf(id)));
        }
        if (!tileset.isEmpty()) {
            labels.add(Label.id(Label.Kind.TILESET, tileset));
        }
        return new Brush(
                labels, (gid & TRANSPOSED) != 0, (gid & FLIPPED_ACROSS) != 0, (gid & FLIPPED_DOWN) != 0, quarterTurns);
    }

    /** The tileset that a tile is from; an empty node if there is none. */
    Node tilesetOf(int gid, Node user) {
        Map.Entry<Integer, Tileset> entry = byFirstId.floorEntry(gid & ID_BITS);
        return entry == null ? new Node(user.location()) : entry.getValue().node();
    }

    private static Tileset index(Node tileset) {
        Map<String, Node> tiles = new HashMap<>();
        if (!tileset.hasNode("tiles")) {
            tileset.nodes("tiles").forEach(tile -> tiles.put(tile.text("id"), tile));
        } else {
            // Before Tiled 1.2, JSON had the tiles by id, and their properties likewise but apart.
            tileset.node("tiles")
                    .keys()
                    .forEach(id -> tiles.put(id, tileset.node("tiles").node(id)));
        }
        Node properties = tileset.node("tileproperties");
        for (String id : properties.keys()) {
            tiles.computeIfAbsent(id, key -> new Node(properties.location())).put("properties", properties.node(id));
        }
        return new Tileset(tileset, tiles);
    }
}
