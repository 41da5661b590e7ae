package dev.gridsolve.cli.format.ldtk;

import dev.gridsolve.cli.format.document.Element;
import dev.gridsolve.cli.format.document.InputFiles;
import dev.gridsolve.cli.format.document.Json;
import dev.gridsolve.cli.format.map.EditorMap;
import dev.gridsolve.cli.format.map.PlacedMap;
import dev.gridsolve.cli.format.map.Point;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Lists the worlds of a project. A level's own file counts as a project of one. */
public final class LdtkProject {
    private LdtkProject() {}

    /** The worlds by name, which is empty if there is only one. */
    public static Map<String, List<PlacedMap>> read(byte[] json, Path file) {
        Element root = parse(json);
        if (root.has("layerInstances")) {
            return Map.of("", world(root, List.of(root), projectOf(root, file), file));
        }
        List<Element> listed = new ArrayList<>(root.nodes("worlds"));
        listed.add(0, root);
        listed.removeIf(world -> world.nodes("levels").isEmpty());
        if (listed.isEmpty()) {
            throw root.error("the project has no levels");
        }
        Map<String, List<PlacedMap>> worlds = new LinkedHashMap<>();
        for (Element world : listed) {
            String name = root.nodes("worlds").size() > 1 || listed.size() > 1 ? world.text("identifier", "") : "";
            if (worlds.put(name, world(world, world.nodes("levels"), root, file)) != null) {
                throw world.error("another world has the same identifier");
            }
        }
        return worlds;
    }

    /** Only the project knows what a level's values are called. It keeps its levels in a folder of its own name. */
    private static Element projectOf(Element level, Path file) {
        Path folder = file.toAbsolutePath().normalize().resolveSibling("");
        String relative = "../" + folder.getFileName() + ".ldtk";
        return InputFiles.follow(file, level, relative, (path, bytes) -> parse(bytes));
    }

    /** A linear layout gives no positions: each level follows the one before. */
    private static List<PlacedMap> world(Element world, List<Element> listed, Element project, Path file) {
        String layout = world.text("worldLayout", "");
        List<PlacedMap> levels = new ArrayList<>();
        Point next = Point.ORIGIN;
        for (Element level : listed) {
            Point corner = layout.startsWith("Linear") ? next : Point.of(level, "worldX", "worldY");
            Point size = Point.of(level, "pxWid", "pxHei");
            next = corner.plus(layout.equals("LinearVertical") ? new Point(0, size.y()) : new Point(size.x(), 0));
            String apart = level.has("layerInstances") ? "" : level.text("externalRelPath", "");
            Supplier<EditorMap> map = () -> apart.isEmpty()
                    ? LdtkLevel.read(level, project)
                    : InputFiles.follow(file, level, apart, (path, bytes) -> LdtkLevel.read(parse(bytes), project));
            int depth = (int) level.number("worldDepth", 0);
            String own = apart.isEmpty() ? "" : InputFiles.beside(file, apart);
            levels.add(new PlacedMap(level.text("identifier"), corner, depth, level.location(), own, map));
        }
        return levels;
    }

    /** Tiles that rules place only dress up an IntGrid, and are most of a file, so they are never parsed. */
    private static Element parse(byte[] bytes) {
        return Json.parse(bytes, LdtkLevel.CELLS, "autoLayerTiles", "autoRuleGroups");
    }
}
