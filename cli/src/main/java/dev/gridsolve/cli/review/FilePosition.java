package dev.gridsolve.cli.review;

import dev.gridsolve.cli.io.JsonLine;
import dev.gridsolve.cli.project.Project;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Where in which file something is written.
 *
 * @param root the project's folder, or else the working folder
 * @param file empty for standard input
 */
public record FilePosition(Path root, Optional<Path> file, int line, int column) {
    /** The file's path from the root; empty for standard input. */
    String path() {
        return pathFrom(root);
    }

    String pathFrom(Path folder) {
        return file.map(path -> Project.nameIn(folder, path)).orElse("");
    }

    JsonLine describe(JsonLine json) {
        return json.putIfAny("file", path()).put("line", line).put("column", column);
    }

    @Override
    public String toString() {
        return (file.isEmpty() ? "-" : path()) + ":" + line + ":" + column;
    }
}
