package dev.gridsolve.cli.render.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridsolve.cli.io.UsageException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Graphviz's {@code dot} program, which lays out and draws graphs. */
record Graphviz(String program) {
    static final Graphviz ON_THE_PATH = new Graphviz("dot");

    private static final int PATIENCE_SECONDS = 60;
    private static final String INSTEAD = "; --render out.dot needs no other program";

    byte[] draw(String dot, String format) {
        Process process = start(format);
        CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS).execute(process::destroy);
        try {
            // It reads all of a graph before it writes anything.
            try (OutputStream in = process.getOutputStream()) {
                in.write(dot.getBytes(UTF_8));
            }
            byte[] picture = process.getInputStream().readAllBytes();
            if (process.onExit().join().exitValue() != 0 || picture.length == 0) {
                throw new IOException("exit code " + process.exitValue());
            }
            return picture;
        } catch (IOException e) {
            throw new UsageException("Graphviz failed to draw the graph as ." + format + ", or took over "
                    + PATIENCE_SECONDS + " s" + INSTEAD);
        }
    }

    private Process start(String format) {
        try {
            return new ProcessBuilder(program, "-T" + format)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            throw new UsageException(
                    "a room graph as a picture needs Graphviz, whose dot is not on the PATH" + INSTEAD);
        }
    }
}
