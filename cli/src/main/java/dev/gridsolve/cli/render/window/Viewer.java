package dev.gridsolve.cli.render.window;

import dev.gridsolve.cli.io.Interruption;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.render.play.Playground;
import dev.gridsolve.level.LevelException;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Shows a level in a window. */
public final class Viewer {
    private final Interruption interruption;

    @Inject
    Viewer(Interruption interruption) {
        this.interruption = interruption;
    }

    /**
     * What the window shows.
     *
     * @param file to watch for changes
     * @param algorithm the one to start with
     * @param solver reads the level anew and solves it with an algorithm until cancelled. It throws
     *     {@link LevelException} with a message to show
     * @param playground reads the level anew, to be played by hand. It throws in the same way
     */
    public record Subject(
            Optional<Path> file,
            List<String> algorithms,
            String algorithm,
            BiFunction<String, BooleanSupplier, Story> solver,
            Supplier<Playground> playground) {}

    /** Returns when the window is closed, or after Ctrl-C. */
    public void open(Subject subject) {
        if (!Boolean.getBoolean("gridsolve.draw")) {
            WindowLoop.run(subject, interruption::requested);
        }
    }
}
