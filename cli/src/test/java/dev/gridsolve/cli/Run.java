package dev.gridsolve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.gridsolve.cli.io.Environment;
import dev.gridsolve.cli.io.Interruption;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.plugin.Catalog;
import dev.gridsolve.spi.Game;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** One run of the command line, in this process. */
public record Run(int exitCode, String out, String err) {
    public static Run of(String... args) {
        return withInput("", args);
    }

    public static Run withInput(String input, String... args) {
        return capture(input, new Interruption(), cli -> cli.run(args));
    }

    public static Run withGame(Game<?> game, Interruption interruption, String input, String... args) {
        return capture(
                input, interruption, cli -> cli.run(new Catalog(List.of(game), Run.class.getClassLoader()), args));
    }

    public static Run in(Environment environment, String... args) {
        return withInput(environment, "", args);
    }

    public static Run withInput(Environment environment, String input, String... args) {
        return capture(input, new Interruption(), environment, cli -> cli.run(args));
    }

    private static Run capture(String input, Interruption interruption, ToIntFunction<Cli> action) {
        return capture(input, interruption, Environment.PLAIN, action);
    }

    private static Run capture(
            String input, Interruption interruption, Environment environment, ToIntFunction<Cli> action) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Terminal terminal = Terminal.piped(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err);
        int exitCode = action.applyAsInt(new Cli(terminal, interruption, environment));
        // A slow machine may show progress.
        return new Run(exitCode, out.toString(), err.toString().replaceAll("(?m)^working: .*\n", ""));
    }

    /** Standard output, which must be one JSON object a line. Whole numbers are Integers. */
    public List<Map<String, Object>> answers() {
        return out.lines().map(Run::parse).toList();
    }

    public Map<String, Object> answer() {
        assertThat(answers()).hasSize(1);
        return answers().get(0);
    }

    private static Map<String, Object> parse(String line) {
        try {
            return JSON.std.mapFrom(line);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
