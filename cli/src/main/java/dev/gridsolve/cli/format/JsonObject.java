package dev.gridsolve.cli.format;

import dev.gridsolve.cli.format.document.Element;
import dev.gridsolve.cli.format.document.Json;
import dev.gridsolve.cli.format.tiled.TiledFiles;
import dev.gridsolve.level.Location;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One JSON object: a Tiled map, or a level as a line of a {@code .jsonl} file has it. */
final class JsonObject implements LevelSource {
    private final Input input;
    private volatile @Nullable Location quotedIn;

    JsonObject(Input input) {
        this.input = input;
    }

    @Override
    public String name() {
        return input.name();
    }

    @Override
    public Location locate(Location inLevel) {
        return Objects.requireNonNullElse(quotedIn, inLevel);
    }

    @Override
    public Loaded load() {
        Element root = Json.parse(input.text(), 1, Set.of(TiledFiles.CELLS, JsonEntry.LEVEL));
        if (root.has(JsonEntry.LEVEL)) {
            quotedIn = root.location();
            return new LevelSource.Text(root.text(JsonEntry.LEVEL));
        }
        if (!root.has("tilewidth") && !root.has("layers") && !root.has("object")) {
            throw root.error("this JSON object is no Tiled map and has no \"level\"; a level in JSON is an array of"
                    + " rows, and an LDtk project's name ends in .ldtk");
        }
        return EditorLevel.ofTiled(root, input.path());
    }
}
