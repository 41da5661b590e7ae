package dev.gridsolve.cli.command;

import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.project.Project;
import dev.gridsolve.cli.project.Projects;
import dev.gridsolve.spi.Game;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The files that a command works on, and the projects whose options hold for them.
 *
 * @param folder the working folder
 * @param project the one that the command was given in place of a game; otherwise each file has the nearest
 * @param files as the command line or the project names them
 * @param isListed whether the files are the project's own, and so relative to its folder
 */
record Scope(Projects projects, Path folder, Optional<Project> project, List<String> files, boolean isListed) {
    /** The scope of the project round the working folder: the files that were given, or else all its levels. */
    Scope ofProject() {
        Project current = projects.around(folder)
                .orElseThrow(() -> new UsageException("there is no " + Project.FILE_NAME
                        + " in this folder or above; gridsolve init writes one, or name a game and a file"));
        boolean lists = isListed || files.isEmpty();
        return new Scope(projects, folder, Optional.of(current), lists ? current.files() : files, lists);
    }

    /** The same scope as the files now have it. */
    Scope afresh() {
        Scope unread = new Scope(projects.afresh(), folder, project, files, isListed);
        return project.isPresent() ? unread.ofProject() : unread;
    }

    Scope only(List<String> some) {
        return new Scope(projects, folder, project, some, isListed);
    }

    /** What the files' names are relative to. */
    Path base() {
        return isListed ? project.orElseThrow().root() : Path.of("");
    }

    /** The files, as this process can open them. */
    List<String> inputs() {
        return isListed
                ? files.stream().map(name -> base().resolve(name).toString()).toList()
                : files;
    }

    /** A project of another game has no say. */
    Optional<Project> projectOf(Optional<Path> file, Game<?> game) {
        return project.or(() -> file.flatMap(path -> projects.around(path.resolveSibling(""))))
                .filter(found -> found.game().id().equals(game.id()));
    }
}
