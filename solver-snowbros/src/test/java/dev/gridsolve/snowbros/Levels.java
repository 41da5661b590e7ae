package dev.gridsolve.snowbros;

import dev.gridsolve.level.Options;
import dev.gridsolve.level.Setting;
import dev.gridsolve.search.Budget;
import dev.gridsolve.spi.Generator;
import dev.gridsolve.spi.Solver;
import java.util.Arrays;
import java.util.List;

/** Short ways for tests to come by levels and solvers. */
public final class Levels {
    private static final SnowBros GAME = new SnowBros();

    private Levels() {}

    /** Reads lines that are joined by slashes. */
    public static SnowBrosLevel read(String lines) {
        return GAME.read(lines.replace('/', '\n'));
    }

    /** Takes options as {@code enemies=20 threat=3}. */
    public static String generate(long seed, String options) {
        Generator generator = GAME.generator().orElseThrow();
        List<Setting> settings = Arrays.stream(options.split(" "))
                .map(option -> option.split("=", 2))
                .map(pair -> new Setting(pair[0], pair[1]))
                .toList();
        return generator
                .generate(seed, Options.of(generator.options(), settings), Budget.unlimited())
                .orElseThrow();
    }

    public static Solver<SnowBrosLevel> solver(String name) {
        return GAME.solvers().stream()
                .filter(solver -> solver.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
