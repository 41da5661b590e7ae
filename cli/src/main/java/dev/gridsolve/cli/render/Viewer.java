package dev.gridsolve.cli.render;

import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.level.LevelException;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;

/** Shows a level in a window. */
public final class Viewer {
    @Inject
    Viewer() {}

    /**
     * What the window shows.
     *
     * @param file to watch for changes
     * @param algorithm the one to start with
     * @param solver reads the level anew and solves it with an algorithm until cancelled. It throws
     *     {@link LevelException} with a message to show
     */
    public record Subject(
            Optional<Path> file,
            List<String> algorithms,
            String algorithm,
            BiFunction<String, BooleanSupplier, Story> solver) {}

    /** Returns when the window is closed. */
    public void open(Subject subject) {
        if (!Boolean.getBoolean("gridsolve.draw")) {
            throw new UsageException("there is no display; use solve --render");
        }
    }
}
