package dev.gridsolve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridsolve.cli.io.Interruption;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.plugin.Catalog;
import dev.gridsolve.spi.Game;
import java.io.ByteArrayInputStream;
import java.io.StringWriter;
import java.io.Writer;
import java.util.List;
import java.util.Set;

/** Goes once through the everyday commands, so that the launcher can archive the classes that they load. */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] args) {
        Main.configureGuice();
        for (Game<?> game : Catalog.load(List.of(), Set.of(), skipped -> {}).games()) {
            String level = game.generator().isPresent() ? run("", game.id(), "generate") : "";
            run(level, game.id(), "solve", "-", "--time-limit", "2");
            run(level, game.id(), "solve", "-", "--time-limit", "2", "--json");
            run(level, game.id(), "check", "-", "--time-limit", "2");
            run(level, game.id(), "show", "-");
        }
        run("...\n", "path", "-", "--from", "0,0", "--to", "0,2");
        run("", "--help");
    }

    private static String run(String input, String... args) {
        StringWriter out = new StringWriter();
        Terminal terminal = Terminal.piped(new ByteArrayInputStream(input.getBytes(UTF_8)), out, Writer.nullWriter());
        new Cli(terminal, new Interruption()).run(args);
        return out.toString();
    }
}
