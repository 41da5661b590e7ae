package dev.gridsolve.cli.format.ldtk;

import com.google.common.base.Suppliers;
import dev.gridsolve.cli.format.document.Element;
import dev.gridsolve.cli.format.document.InputFiles;
import dev.gridsolve.cli.format.document.Json;
import dev.gridsolve.cli.format.map.EditorMap;
import dev.gridsolve.cli.format.map.EditorWorld;
import dev.gridsolve.cli.format.map.Point;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Lists the worlds of a project. A level's own file counts as a project of one. */
public final class LdtkProject {
    /** Tiles that rules place only dress up an IntGrid, and are most of a file, so they are never parsed. */
    private static final Set<String> VERBATIM = Set.of(LdtkLevel.CELLS, "autoLayerTiles", "autoRuleGroups");

    private final Element project;
    private final Path file;

    private LdtkProject(Element project, Path file) {
        this.project = project;
        this.file = file;
    }

    /** The worlds by name, which is empty if there is only one. */
    public static Map<String, EditorWorld> read(String json, Path file) {
        Element root = Json.parse(json, 1, VERBATIM);
        if (root.has("layerInstances")) {
            return Map.of("", new LdtkProject(projectOf(root, file), file).world(root, List.of(root)));
        }
        List<Element> listed = new ArrayList<>(root.nodes("worlds"));
        listed.add(0, root);
        listed.removeIf(world -> world.nodes("levels").isEmpty());
        if (listed.isEmpty()) {
            throw root.error("the project has no levels");
        }
        Map<String, EditorWorld> worlds = new LinkedHashMap<>();
        for (Element world : listed) {
            String name = root.nodes("worlds").size() > 1 || listed.size() > 1 ? world.text("identifier", "") : "";
            if (worlds.put(name, new LdtkProject(root, file).world(world, world.nodes("levels"))) != null) {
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
    private EditorWorld world(Element world, List<Element> listed) {
        String layout = world.text("worldLayout", "");
        List<EditorWorld.Level> levels = new ArrayList<>();
        Point next = Point.ORIGIN;
        for (Element level : listed) {
            Point corner = layout.startsWith("Linear")
                    ? next
                    : new Point(level.number("worldX", 0), level.number("worldY", 0));
            next = corner.plus(
                    layout.equals("LinearVertical")
                            ? new Point(0, level.number("pxHei", 0))
                            : new Point(level.number("pxWid", 0), 0));
            boolean isApart = !level.has("layerInstances") && level.has("externalRelPath");
            Supplier<EditorMap> map = Suppliers.memoize(() -> isApart
                    ? InputFiles.follow(
                            file,
                            level,
                            level.text("externalRelPath"),
                            (path, bytes) -> LdtkLevel.read(parse(bytes), project))
                    : LdtkLevel.read(level, project));
            int depth = (int) level.number("worldDepth", 0);
            String own = isApart ? InputFiles.beside(file, level.text("externalRelPath")) : "";
            levels.add(new EditorWorld.Level(level.text("identifier"), corner, depth, level.location(), own, map));
        }
        return new EditorWorld(levels);
    }

    private static Element parse(byte[] bytes) {
        return Json.parse(InputFiles.decode(bytes), 1, VERBATIM);
    }
}
