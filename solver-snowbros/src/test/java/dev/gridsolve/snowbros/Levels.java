package dev.gridsolve.snowbros;

import dev.gridsolve.level.Setting;
import dev.gridsolve.snowbros.plugin.SnowBrosGame;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.spi.Solver;
import java.util.Arrays;

/** Short ways for tests to come by levels and solvers. */
public final class Levels {
    private static final SnowBrosGame GAME = new SnowBrosGame();

    private Levels() {}

    /** Reads lines that are joined by slashes. */
    public static Stage read(String lines) {
        return GAME.read(lines.replace('/', '\n'));
    }

    /** Takes options as {@code enemies=20 threat=3}. */
    public static String generate(long seed, String options) {
        Setting[] settings = Arrays.stream(options.split(" "))
                .map(option -> option.split("=", 2))
                .map(pair -> new Setting(pair[0], pair[1]))
                .toArray(Setting[]::new);
        return SnowBros.generate(seed, settings);
    }

    public static Solver<Stage> solver(String name) {
        return GAME.solvers().stream()
                .filter(solver -> solver.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
