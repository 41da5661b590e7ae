package dev.gridsolve.cli.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.io.MoreFiles;
import dev.gridsolve.cli.io.OutputFiles;
import dev.gridsolve.cli.io.UsageException;
import jakarta.inject.Inject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Writes picture files, in the format that their name ends with. */
public record Pictures(Set<Renderer> renderers) {
    /** For a pipe or a device whose name has no ending. */
    private static final String STREAM_FORMAT = "svg";

    @Inject
    public Pictures {}

    /**
     * Refuses a file that cannot be drawn or written, before any work is spent on it.
     *
     * @param inputs the levels as the command line names them
     */
    public Target to(Path file, List<String> inputs) {
        Target target = new Target(file, rendererFor(file), inputs);
        OutputFiles.requireWritable(file);
        return target;
    }

    /** What a file with this ending would hold, for a format that is text. */
    public String text(Story story, String ending) {
        return new String(rendererFor(Path.of("picture." + ending)).render(story), UTF_8);
    }

    /** Where {@code --render} goes. */
    public record Target(Path file, Renderer renderer, List<String> inputs) {
        public Target {
            OutputFiles.requireNoInput(file, inputs);
        }

        /** For one of many levels: {@code out-crypt.png} for {@code out.png}. */
        public Target named(String level) {
            String ending = MoreFiles.getFileExtension(file);
            String name = MoreFiles.getNameWithoutExtension(file) + "-" + level + "." + ending;
            return ending.isEmpty() ? this : new Target(file.resolveSibling(name), renderer, inputs);
        }

        public void write(Story story) {
            OutputFiles.write(file, renderer.render(story));
        }

        public void write(Chart chart) {
            OutputFiles.write(file, renderer.render(chart));
        }
    }

    private Renderer rendererFor(Path file) {
        // Otherwise AWT connects to the display, and fails if that is out of reach.
        System.getProperties().putIfAbsent("java.awt.headless", "true");
        String ending = MoreFiles.getFileExtension(file);
        boolean stream = ending.isEmpty() && Files.exists(file) && OutputFiles.isStream(file);
        return renderers.stream()
                .filter(renderer -> renderer.extension().equalsIgnoreCase(stream ? STREAM_FORMAT : ending))
                .findFirst()
                .orElseThrow(() -> new UsageException("cannot draw " + file + ": the name must end with one of "
                        + renderers.stream()
                                .map(renderer -> "." + renderer.extension())
                                .collect(joining(", "))));
    }
}
