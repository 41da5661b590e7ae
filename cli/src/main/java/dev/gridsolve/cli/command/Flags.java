package dev.gridsolve.cli.command;

import com.google.common.primitives.Doubles;
import dev.gridsolve.cli.project.Standard;
import dev.gridsolve.level.Option;
import dev.gridsolve.spi.Game;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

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

    static final Option<Boolean> WATCH = Option.flag("watch", "play the solution in the terminal", false);

    /** What a project may set for a level, beside its game's options. */
    static final List<Option<?>> PER_LEVEL =
            List.of(ALGORITHM, TIME_LIMIT, WORLD, SUGGEST, Standard.EXPECT, Standard.FAIL_ON);

    private Flags() {}

    /** These, and those of every command on levels: the shared ones and the game's options. */
    static List<Option<?>> onLevels(Game<?> game, Option<?>... own) {
        return concat(
                concat(List.of(own), List.of(JSON, TIME_LIMIT, THREADS, WORLD)),
                game.notation().options());
    }

    public static List<Option<?>> concat(List<Option<?>> first, List<Option<?>> rest) {
        return Stream.concat(first.stream(), rest.stream()).toList();
    }

    /** The {@code --algorithm} flag, with the game's names in its help. */
    static Option<String> algorithm(Game<?> game, String description) {
        return Option.of(
                ALGORITHM.name(),
                ALGORITHM.syntax(),
                description + ": " + String.join(", ", Algorithms.names(game)),
                ALGORITHM.parser());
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
