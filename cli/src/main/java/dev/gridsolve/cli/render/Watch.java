package dev.gridsolve.cli.render;

import dev.gridsolve.cli.io.UsageException;
import jakarta.inject.Inject;

/** Plays a story in the terminal. */
public final class Watch {
    @Inject
    Watch() {}

    public void play(Story story) {
        if (!Boolean.getBoolean("gridsolve.draw")) {
            throw new UsageException("--watch needs a terminal");
        }
    }
}
