package dev.gridsolve.tomb;

import dev.gridsolve.cli.LeakyHost;
import dev.gridsolve.tomb.model.LeakyModel;
import java.nio.file.Path;

/** Breaks the architecture on purpose, to show that its rules notice. */
public record LeakyGame(LeakyHost host, LeakyModel model, Path file) {
    void shout() {
        System.out.println(file);
    }
}
