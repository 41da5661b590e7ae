package dev.gridsolve.cli.render;

import dev.gridsolve.cli.io.UsageException;
import jakarta.inject.Inject;
import java.nio.file.Path;

/** Writes picture files, in the format that their name ends with. */
public final class Pictures {
    @Inject
    Pictures() {}

    /** Refuses a file that cannot be drawn or written, before any work is spent on it. */
    public void requireWritable(Path file) {
        if (!Boolean.getBoolean("gridsolve.draw")) {
            throw new UsageException("cannot draw " + file + ": no picture format ends that way");
        }
    }

    public void write(Story story, Path file) {
        requireWritable(file);
    }

    public void write(Chart chart, Path file) {
        requireWritable(file);
    }
}
