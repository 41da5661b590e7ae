package dev.gridsolve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.gridsolve.cli.io.Environment;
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
import java.util.stream.IntStream;

/** Goes once through the everyday commands, so that the launcher can archive the classes that they load. */
public final class Rehearsal {
    /** Enough to meet a solver's classes; the answers do not matter. */
    private static final String BRIEFLY = "--time-limit=0.3";

    private Rehearsal() {}

    /** Takes the install's folder, where {@code examples/GAME} has each game's levels. */
    public static void main(String[] args) {
        Main.configureLibraries();
        Path examples = Path.of(args[0], "examples");
        for (Game<?> game : Catalog.load(List.of(), Set.of(), skipped -> {}).games()) {
            String levels = examples.resolve(game.id()).toString();
            String classic = Path.of(levels, "classic.txt").toString();
            run("", game.id(), "solve", levels, "--json", BRIEFLY);
            run("", game.id(), "solve", classic, BRIEFLY, "--plugins", examples.toString());
            run("", game.id(), "check", levels, BRIEFLY);
            run(run("", game.id(), "generate"), game.id(), "solve", "-", BRIEFLY);
        }
        // No example has a crowd that needs the order solver's proofs.
        for (String threat : List.of("--threat=0", "--threat=9")) {
            String crowd = run("", "snowbros", "generate", "--enemies=25", "--no-chains", threat);
            run(crowd, "snowbros", "solve", "-", BRIEFLY);
        }
        run(world(), "tomb", "solve", "-", "--time-limit=1");
        run(world(), "tomb", "check", "-", "--time-limit=1");
        run("...\n", "path", "-", "--from", "0,0", "--to", "0,2");
        run("", "--help");
    }

    /** A room graph with so many levers that, unlike the examples, it has to be split into parts. */
    private static String world() {
        String wing = """
                hall -- leverN -- pitN
                leverN [rule="toggles upN"]
                leverN -- vaultN [rule="needs upN"]
                vaultN [rule="gives medal"]
                """;
        return IntStream.range(0, 12)
                .mapToObj(number -> wing.replace("N", String.valueOf(number)))
                .collect(joining("", "graph { win=\"8 medal\" hall [tile=start]\n", "}"));
    }

    private static String run(String input, String... args) {
        StringWriter out = new StringWriter();
        Terminal terminal = Terminal.piped(new ByteArrayInputStream(input.getBytes(UTF_8)), out, Writer.nullWriter());
        new Cli(terminal, new Interruption(), Environment.PLAIN).run(args);
        return out.toString();
    }
}
