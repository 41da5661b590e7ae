package dev.gridsolve.cli.format.ldtk;

import dev.gridsolve.cli.format.document.Json;
import dev.gridsolve.cli.format.document.Node;
import dev.gridsolve.cli.format.document.TextFiles;
import dev.gridsolve.cli.format.map.EditorMap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Lists the levels of a project, in all its worlds. A level's own file counts as a project of one. */
public final class LdtkProject {
    /** Tiles that rules place only dress up an IntGrid, and are most of a file, so they are never parsed. */
    private static final Set<String> VERBATIM = Set.of(LdtkLevel.CELLS, "autoLayerTiles", "autoRuleGroups");

    /**
     * A level that has not been read yet.
     *
     * @param name its identifier, after its world's and a slash if the project has several
     */
    public record Level(String name, Supplier<EditorMap> map) {}

    private final Node project;
    private final Path file;

    public LdtkProject(String json, Path file) {
        this.project = Json.parse(json, 1, VERBATIM);
        this.file = file;
    }

    public List<Level> levels() {
        List<Level> levels = new ArrayList<>();
        add(project.has("layerInstances") ? List.of(project) : project.nodes("levels"), "", levels);
        List<Node> worlds = project.nodes("worlds");
        for (Node world : worlds) {
            add(world.nodes("levels"), worlds.size() > 1 ? world.text("identifier") + "/" : "", levels);
        }
        if (levels.isEmpty()) {
            throw project.error("the project has no levels");
        }
        return levels;
    }

    private void add(List<Node> nodes, String prefix, List<Level> levels) {
        for (Node level : nodes) {
            levels.add(new Level(prefix + level.text("identifier"), () -> read(level)));
        }
    }

    private EditorMap read(Node level) {
        Node definitions = project.node("defs");
        if (level.has("layerInstances") || !level.has("externalRelPath")) {
            return LdtkLevel.read(level, definitions);
        }
        return TextFiles.follow(
                file,
                level,
                "externalRelPath",
                (path, text) -> LdtkLevel.read(Json.parse(text, 1, VERBATIM), definitions));
    }
}
