package dev.gridsolve.cli.command;

import com.google.common.collect.Lists;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.level.Options;
import dev.gridsolve.spi.Game;
import dev.gridsolve.spi.Solver;
import java.util.List;

/** Finds a game's solvers by name. */
final class Algorithms {
    private Algorithms() {}

    static List<String> names(Game<?> game) {
        return Lists.transform(game.solvers(), Solver::name);
    }

    /** The one that {@code --algorithm} or the level's project names, else the game's first. */
    static <L> Solver<L> chosen(Game<L> game, Options options) {
        try {
            return options.find(Flags.ALGORITHM)
                    .map(name -> named(game, name))
                    .orElse(game.solvers().get(0));
        } catch (UsageException unknown) {
            throw options.error(Flags.ALGORITHM, 0, String.valueOf(unknown.getMessage()));
        }
    }

    static <L> Solver<L> named(Game<L> game, String name) {
        for (Solver<L> solver : game.solvers()) {
            if (solver.name().equalsIgnoreCase(name)) {
                return solver;
            }
        }
        throw new UsageException(
                game.id() + " has no algorithm '" + name + "'; it has " + String.join(", ", names(game)));
    }
}
