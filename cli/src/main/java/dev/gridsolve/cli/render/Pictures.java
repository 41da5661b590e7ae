package dev.gridsolve.cli.render;

import static java.util.stream.Collectors.joining;

import dev.gridsolve.cli.io.OutputFiles;
import dev.gridsolve.cli.io.UsageException;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;

/** Writes picture files, in the format that their name ends with. */
public final class Pictures {
    private final Set<Renderer> renderers;

    @Inject
    Pictures(Set<Renderer> renderers) {
        this.renderers = renderers;
    }

    /** Refuses a file that cannot be drawn or written, before any work is spent on it. */
    public void requireWritable(Path file) {
        rendererFor(file);
        OutputFiles.requireWritable(file);
    }

    public void write(Story story, Path file) {
        write(file, renderer -> renderer.render(story));
    }

    public void write(Chart chart, Path file) {
        write(file, renderer -> renderer.render(chart));
    }

    private void write(Path file, Function<Renderer, byte[]> render) {
        // Otherwise AWT connects to the display, and fails if that is out of reach.
        System.getProperties().putIfAbsent("java.awt.headless", "true");
        byte[] bytes = render.apply(rendererFor(file));
        OutputFiles.write(file, out -> out.write(bytes));
    }

    private Renderer rendererFor(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return renderers.stream()
                .filter(renderer -> name.endsWith("." + renderer.extension()))
                .findFirst()
                .orElseThrow(() -> new UsageException("cannot draw " + file + ": the name must end with one of "
                        + renderers.stream()
                                .map(renderer -> "." + renderer.extension())
                                .collect(joining(", "))));
    }
}
