package dev.gridsolve.cli.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.level.LevelException;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;

/** Turns command-line arguments into levels. */
public final class LevelSources {
    private final Terminal terminal;

    @Inject
    LevelSources(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Every level that the arguments name, lazily and in order. A bad one fails when it is loaded, never here. */
    public Iterator<LevelSource> open(List<String> arguments) {
        return arguments.stream()
                .map(name -> LevelSource.of(name, () -> load(name)))
                .iterator();
    }

    private LevelSource.Loaded load(String name) {
        try {
            byte[] bytes = name.equals("-") ? terminal.in().readAllBytes() : Files.readAllBytes(Path.of(name));
            return (notation, flags) -> notation.read(new String(bytes, UTF_8), flags);
        } catch (IOException e) {
            throw new LevelException(UsageException.explain(e));
        }
    }
}
