package dev.gridsolve.cli.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.cli.Run;
import dev.gridsolve.cli.io.Environment;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A folder to put a project in and to run commands from. */
public record Workspace(Path root) {
    public static final String SOUND = "@.*\n";
    public static final String SOFT_LOCK = ".+@!+*\n";

    /** Sound, with a key behind its own door. */
    public static final String CUT_OFF = "aA@.*\n";

    public Workspace with(String name, String text) {
        try {
            Files.createDirectories(root.resolve(name).getParent());
            Files.writeString(root.resolve(name), text);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A project of the tombs under {@code maps}, whose file goes on from line 3 with these lines. */
    public Workspace withProject(String... lines) {
        return with("gridsolve.toml", "game = 'tomb'\nlevels = ['maps']\n" + String.join("\n", lines));
    }

    /** The Tiled maps of the manual. */
    public Workspace withDungeon() {
        Workspace examples = new Workspace(Path.of("../examples/dungeon"));
        for (String name : List.of("dungeon.tsx", "hall.tmx", "trap.tmx", "vault.tmx")) {
            with("maps/" + name, examples.read("maps/" + name));
        }
        return this;
    }

    public Workspace edit(String name, String from, String to) {
        assertThat(read(name)).contains(from);
        return with(name, read(name).replace(from, to));
    }

    public String read(String name) {
        try {
            return Files.readString(root.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String path(String name) {
        return root.resolve(name).toString();
    }

    public Run run(String... args) {
        return Run.in(new Environment(root, Map.of()), args);
    }
}
