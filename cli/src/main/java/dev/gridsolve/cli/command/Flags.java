package dev.gridsolve.cli.command;

import com.google.common.primitives.Doubles;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.project.Standard;
import dev.gridsolve.level.Option;
import dev.gridsolve.spi.Game;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The flags that commands share. Each is an {@link Option}, so that the host's and a game's are read alike. */
public final class Flags {
    public static final Option<Boolean> JSON = Option.flag("json", "print one JSON object a line", false);

    public static final Option<String> ALGORITHM = Option.of("algorithm", "NAME", "the algorithm to use", name -> name);

    public static final Option<Duration> TIME_LIMIT =
            Option.of("time-limit", "SECONDS", "the time for each level (default: 60)", Flags::seconds);

    public static final Option<Integer> THREADS =
            Option.integer("threads", "levels to work on at once (default: all cores)", 1, 1024);

    public static final Option<Path> RENDER =
            Option.of("render", "FILE", "draw the result as a .png, .svg, .gif or .html", Flags::path);

    static final Option<Boolean> WORLD =
            Option.flag("world", "join an editor's levels into one (default: if only one has a start)", false);

    static final Option<Boolean> SUGGEST =
            Option.flag("suggest", "add up to three single changes that are proven to make the level sound", false);
    static final Option<Path> REPORT = Option.of(
                    "report", "FILE", "also write a report: .xml for JUnit, .sarif or .html", Flags::path)
            .repeated();
    static final Option<Path> PLUGINS = Option.of(
                    "plugins", "DIR", "also load the games in this folder's jars", Flags::path)
            .repeated();

    /** What a project may set for a level, beside its game's options. */
    static final List<Option<?>> PER_LEVEL =
            List.of(ALGORITHM, TIME_LIMIT, WORLD, SUGGEST, Standard.EXPECT, Standard.FAIL_ON);

    private Flags() {}

    /** Adds options as flags. */
    public static void declare(CommandSpec spec, List<Option<?>> options) {
        for (Option<?> option : options) {
            String fallback = option.fallbackText()
                    .filter(text -> !text.equals("false"))
                    .map(text -> " (default: " + text + ")")
                    .orElse("");
            OptionSpec.Builder flag =
                    OptionSpec.builder("--" + option.name()).description(help(option.description() + fallback));
            if (option.isFlag()) {
                flag.type(Boolean.class).negatable(!option.name().equals(JSON.name()));
            } else {
                flag.paramLabel(option.syntax())
                        .hideParamSyntax(true)
                        .arity("1")
                        .type(String[].class);
            }
            spec.addOption(flag.build());
        }
    }

    /** Adds the parameters that name files. */
    public static void declareFiles(CommandSpec spec, String label, String arity, String description) {
        spec.addPositional(PositionalParamSpec.builder()
                .paramLabel(label)
                .index(arity.endsWith("*") ? "*" : "0")
                .arity(arity)
                .required(arity.startsWith("1"))
                .type(String[].class)
                .description(help(description))
                .build());
    }

    /** Adds what every command on levels has: the files, the game's options, and the shared flags. */
    static void declareLevels(CommandSpec spec, Game<?> game, Option<?>... own) {
        declareFiles(
                spec,
                "FILE",
                game.notation().isGridOptional() ? "0..*" : "1..*",
                "a level, a folder of levels, a .jsonl file, or - for standard input");
        declare(spec, List.of(own));
        declare(spec, List.of(JSON, TIME_LIMIT, THREADS, WORLD));
        declare(spec, game.notation().options());
    }

    /** The {@code --algorithm} flag, with the game's names in its help. */
    static Option<String> algorithm(Game<?> game, String description) {
        return Option.of(
                ALGORITHM.name(),
                ALGORITHM.syntax(),
                description + ": " + String.join(", ", Algorithms.names(game)),
                ALGORITHM.parser());
    }

    /** Picocli reads help as a format string with variables. A plugin's text is neither. */
    static String help(String text) {
        return Terminal.printable(text).replace("%", "%%").replace("${", "$${");
    }

    static Path path(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            throw new IllegalArgumentException("a path", e);
        }
    }

    private static Duration seconds(String text) {
        Double seconds = Doubles.tryParse(text);
        if (seconds == null || !(seconds > 0)) {
            throw new IllegalArgumentException("a number of seconds above 0");
        }
        return Duration.ofNanos((long) (seconds * 1e9));
    }
}
