package dev.gridsolve.cli.command;

import com.google.common.collect.Iterators;
import dev.gridsolve.cli.format.Grouping;
import dev.gridsolve.cli.format.LevelSource;
import dev.gridsolve.cli.format.LevelSources;
import dev.gridsolve.cli.report.Failure;
import dev.gridsolve.cli.report.Puzzle;
import dev.gridsolve.cli.report.Report;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Setting;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Limits;
import dev.gridsolve.spi.Game;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.LongStream;

/** The levels that a command was given, and the flags to read them with. */
record Request<L>(Game<L> game, Iterator<LevelSource> levels, List<Setting> flags, Duration timeLimit) {
    static <L> Request<L> of(Game<L> game, Arguments arguments, LevelSources sources) {
        List<Setting> flags = arguments.options(game.notation().options()).settings();
        Iterator<LevelSource> levels = arguments.files().isEmpty()
                ? List.of(LevelSource.ofText(game.id(), "")).iterator()
                : sources.splitBy(game.notation())
                        .open(arguments.files(), Grouping.of(arguments.find(Flags.WORLD), game.notation(), flags));
        return new Request<>(game, levels, flags, arguments.timeLimit());
    }

    /** The same request, where each level of a game of chance stands once for every seed that it asks for. */
    Request<L> perSeed() {
        if (!game.notation().hasChance()) {
            return this;
        }
        return new Request<>(game, Iterators.concat(Iterators.transform(levels, this::seedsOf)), flags, timeLimit);
    }

    private Iterator<LevelSource> seedsOf(LevelSource source) {
        try {
            Blueprint blueprint = source.load().read(game.notation(), flags);
            // A bad level is told of once, not once for each seed.
            game.level(blueprint);
            return seeds(source.name(), blueprint, blueprint.options().get(Notation.GAMES));
        } catch (LevelException invalid) {
            return List.of(LevelSource.of(source.name(), () -> {
                        throw invalid;
                    }))
                    .iterator();
        }
    }

    /** The level under its own seed and those that follow it. */
    static Iterator<LevelSource> seeds(String name, Blueprint blueprint, int count) {
        long first = blueprint.options().get(Notation.SEED);
        return LongStream.range(0, count)
                .mapToObj(offset -> new Setting(Notation.SEED.name(), Long.toString(first + offset)))
                .map(seed -> LevelSource.of(name, () -> (notation, flags) -> blueprint.with(seed)))
                .iterator();
    }

    /**
     * Reads a level and does a task on it, on the clock of the limits. Whatever goes wrong is that level's report.
     *
     * @param statusKey what the command's JSON calls the status
     */
    Report attempt(LevelSource source, Limits limits, String statusKey, BiFunction<Puzzle<L>, Budget, Report> task) {
        try {
            LevelSource.Loaded loaded = source.load();
            Budget budget = limits.start();
            return task.apply(Puzzle.of(source.name(), game, loaded.translate(game.notation(), flags)), budget);
        } catch (RuntimeException | LinkageError | VirtualMachineError | AssertionError failure) {
            return new Failure(game.id(), source.name(), statusKey, failure);
        }
    }
}
