package dev.gridsolve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridsolve.cli.io.Interruption;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.plugin.Catalog;
import dev.gridsolve.spi.Game;
import java.io.ByteArrayInputStream;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Goes once through the everyday commands, so that the launcher can archive the classes that they load. */
public final class Rehearsal {
    /** Enough to meet a solver's classes; the answers do not matter. */
    private static final String BRIEFLY = "--time-limit=0.3";

    private Rehearsal() {}

    /** Takes the install's folder, where {@code examples/GAME} has each game's levels. */
    public static void main(String[] args) {
        Main.configureGuice();
        Path examples = Path.of(args[0], "examples");
        for (Game<?> game : Catalog.load(List.of(), Set.of(), skipped -> {}).games()) {
            String levels = examples.resolve(game.id()).toString();
            String classic = Path.of(levels, "classic.txt").toString();
            run("", game.id(), "solve", levels, "--json", BRIEFLY);
            run("", game.id(), "solve", classic, BRIEFLY, "--plugins", examples.toString());
            run("", game.id(), "check", levels, BRIEFLY);
            run(run("", game.id(), "generate"), game.id(), "solve", "-", BRIEFLY);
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
