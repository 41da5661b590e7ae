package dev.gridsolve.cli.project;

import dev.gridsolve.level.Option;
import dev.gridsolve.spi.Game;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the project that a file or a folder is in. Each project file is read once, and only if it is met. */
public final class Projects {
    private final List<Game<?>> games;
    private final List<Option<?>> hostOptions;
    private final Map<Path, Optional<Project>> byFolder = new HashMap<>();

    /** Takes the options that a project may set beside its game's own. */
    public Projects(List<Game<?>> games, List<Option<?>> hostOptions) {
        this.games = games;
        this.hostOptions = hostOptions;
    }

    /** Where a project file would count for a folder: in it and above, the nearest first. */
    public static List<Path> candidates(Path folder) {
        List<Path> files = new ArrayList<>();
        for (Path up = folder.toAbsolutePath().normalize(); up != null; up = up.getParent()) {
            files.add(up.resolve(Project.FILE_NAME));
        }
        return files;
    }

    /** The same, with nothing read yet. */
    public Projects afresh() {
        return new Projects(games, hostOptions);
    }

    /**
     * The nearest project in the folder or above.
     *
     * @throws dev.gridsolve.cli.io.UsageException if its file has a fault
     */
    public synchronized Optional<Project> around(Path folder) {
        Optional<Project> project = byFolder.get(folder);
        if (project == null) {
            project = find(folder);
            byFolder.put(folder, project);
        }
        return project;
    }

    private Optional<Project> find(Path folder) {
        for (Path candidate : candidates(folder)) {
            if (Files.isRegularFile(candidate)) {
                // Messages name it as the user names things.
                Path file = folder.isAbsolute()
                        ? candidate
                        : Path.of("").toAbsolutePath().relativize(candidate);
                Path root = file.resolveSibling("");
                return root.equals(folder) ? Optional.of(ProjectFile.read(file, games, hostOptions)) : around(root);
            }
        }
        return Optional.empty();
    }
}
