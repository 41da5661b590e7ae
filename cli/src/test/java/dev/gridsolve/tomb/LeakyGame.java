package dev.gridsolve.tomb;

import dev.gridsolve.cli.LeakyHost;
import java.nio.file.Path;

/** Breaks the architecture on purpose, to show that its rules notice. */
public record LeakyGame(LeakyHost host, Path file) {
    void shout() {
        System.out.println(file);
    }
}
