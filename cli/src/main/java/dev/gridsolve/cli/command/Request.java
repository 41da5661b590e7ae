package dev.gridsolve.cli.command;

import com.google.common.collect.Iterators;
import dev.gridsolve.cli.format.LevelSource;
import dev.gridsolve.cli.format.LevelSources;
import dev.gridsolve.cli.render.play.Playground;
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

/** The levels that a command was given, and the settings to read them with. */
record Request<L>(Game<L> game, Iterator<LevelSource> levels, LevelSettings settings) {
    static <L> Request<L> of(Game<L> game, Arguments arguments, LevelSources sources) {
        LevelSettings settings = new LevelSettings(game, arguments);
        Scope scope = arguments.scope();
        if (scope.files().isEmpty()) {
            return new Request<>(
                    game, List.of(LevelSource.ofText(game.id(), "")).iterator(), settings);
        }
        LevelSources reader = sources.splitBy(game.notation()).in(scope.base());
        if (scope.isListed()) {
            scope.project().orElseThrow().requireParts(files -> reader.openEach(files, settings::grouping));
        }
        return new Request<>(game, reader.openEach(scope.files(), settings::grouping), settings);
    }

    /** The same request, where each level of a game of chance stands once for every seed that it asks for. */
    Request<L> perSeed() {
        if (!game.notation().hasChance()) {
            return this;
        }
        return new Request<>(game, Iterators.concat(Iterators.transform(levels, this::seedsOf)), settings);
    }

    Duration timeLimit(LevelSource source) {
        return Arguments.timeLimit(settings.host(source));
    }

    /** For a command that takes one level. */
    LevelSource first() {
        if (!levels.hasNext()) {
            throw new LevelException("there are no levels in what was given");
        }
        return levels.next();
    }

    /**
     * Reads a level to be played by hand.
     *
     * @throws LevelException whose problem is a whole line, with the level's name
     */
    Playground playground(LevelSource source) {
        try {
            return puzzle(source, source.load()).playground(Limits.NONE.withTime(timeLimit(source)));
        } catch (RuntimeException failure) {
            throw new LevelException(new Failure(game.id(), source.name(), "status", failure).line());
        }
    }

    private Puzzle<L> puzzle(LevelSource source, LevelSource.Loaded loaded) {
        return Puzzle.of(source.name(), game, loaded.translate(settings.notation(source), settings.flags()));
    }

    private Iterator<LevelSource> seedsOf(LevelSource source) {
        try {
            Blueprint blueprint = source.load().read(settings.notation(source), settings.flags());
            // A bad level is told of once, not once for each seed.
            game.level(blueprint);
            return seeds(source, blueprint, blueprint.options().get(Notation.GAMES));
        } catch (LevelException invalid) {
            return List.of(source.loadedBy(() -> {
                        throw invalid;
                    }))
                    .iterator();
        }
    }

    /** The level under its own seed and those that follow it. */
    static Iterator<LevelSource> seeds(LevelSource source, Blueprint blueprint, int count) {
        long first = blueprint.options().get(Notation.SEED);
        return LongStream.range(0, count)
                .mapToObj(offset -> new Setting(Notation.SEED.name(), Long.toString(first + offset)))
                .map(seed -> source.loadedBy(() -> (notation, flags) -> blueprint.with(seed)))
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
            return task.apply(puzzle(source, loaded), budget);
        } catch (RuntimeException | LinkageError | VirtualMachineError | AssertionError failure) {
            return new Failure(game.id(), source.name(), statusKey, failure);
        }
    }
}
