package dev.gridsolve.cli.command;

import com.google.common.collect.Iterators;
import dev.gridsolve.cli.format.Grouping;
import dev.gridsolve.cli.format.LevelSource;
import dev.gridsolve.cli.format.LevelSources;
import dev.gridsolve.cli.format.translate.Translated;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.project.Project;
import dev.gridsolve.cli.report.Failure;
import dev.gridsolve.cli.report.Puzzle;
import dev.gridsolve.cli.report.Report;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Option;
import dev.gridsolve.level.Options;
import dev.gridsolve.level.Setting;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Limits;
import dev.gridsolve.spi.Game;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.LongStream;

/** The levels that a command was given, and their settings. A flag beats a level's header, which beats its project. */
final class Request<L> {
    static final String NO_LEVELS = "there are no levels in what was given";

    private final Game<L> game;
    private final Scope scope;
    private final LevelSources sources;
    private final List<Setting> gameFlags;
    private final List<Option<?>> hostOptions = new ArrayList<>(Flags.PER_LEVEL);
    private final Options hostFlags;

    Request(Game<L> game, Arguments arguments, LevelSources sources) {
        this.game = game;
        scope = arguments.scope();
        this.sources = sources.splitBy(game.notation()).in(scope.base());
        gameFlags = arguments.options(game.notation().options()).settings();
        // A game's own option keeps its name.
        hostOptions.removeIf(option -> isTheGames(option.name()));
        hostFlags = arguments.options(hostOptions);
    }

    Game<L> game() {
        return game;
    }

    /** Opens the files anew. */
    Iterator<LevelSource> levels() {
        if (scope.files().isEmpty()) {
            return List.of(LevelSource.ofText(game.id(), "")).iterator();
        }
        if (scope.isListed()) {
            scope.project().orElseThrow().requireParts(files -> sources.openEach(files, this::grouping));
        }
        return sources.openEach(scope.files(), this::grouping);
    }

    /** The same, where each level of a game of chance stands once for every seed that it asks for. */
    Iterator<LevelSource> levelsPerSeed() {
        return game.notation().hasChance() ? Iterators.concat(Iterators.transform(levels(), this::seedsOf)) : levels();
    }

    /** For a command that takes one level. */
    LevelSource first() {
        Iterator<LevelSource> levels = levels();
        if (!levels.hasNext()) {
            throw new UsageException(NO_LEVELS);
        }
        return levels.next();
    }

    Puzzle<L> puzzle(LevelSource source, LevelSource.Loaded loaded) {
        Translated read = loaded.translate(notation(source.file(), source.part()), gameFlags);
        return Puzzle.of(source.name(), game, read.blueprint(), read.ignored());
    }

    /** Reads a level and works on it, on the clock of the limits. Whatever goes wrong is that level's report. */
    Report attempt(LevelSource source, Limits limits, Verb verb, BiFunction<Puzzle<L>, Budget, Report> work) {
        return Failure.guard(game.id(), source.name(), verb.statusKey(), () -> {
            LevelSource.Loaded loaded = source.load();
            Budget budget = limits.start();
            return work.apply(puzzle(source, loaded), budget);
        });
    }

    /** The level under its own seed and those that follow it. */
    static Iterator<Blueprint> seeds(Blueprint level, int count) {
        long first = level.options().get(Notation.SEED);
        return LongStream.range(0, count)
                .mapToObj(offset -> level.with(new Setting(Notation.SEED.name(), Long.toString(first + offset))))
                .iterator();
    }

    private Iterator<LevelSource> seedsOf(LevelSource source) {
        try {
            // A bad level is told of once, not once for each seed.
            Puzzle<L> puzzle = puzzle(source, source.load());
            Blueprint level = puzzle.blueprint();
            return Iterators.transform(
                    seeds(level, level.options().get(Notation.GAMES)),
                    seeded -> source.loadedBy(() -> new Seeded(seeded, puzzle.ignored())));
        } catch (RuntimeException | LinkageError | VirtualMachineError | AssertionError failure) {
            return Iterators.singletonIterator(source.loadedBy(LevelSource.failing(failure)));
        }
    }

    /** The options that are not the game's, such as the time limit. */
    Options hostOptions(LevelSource source) {
        return hostOptions(source.file(), source.part());
    }

    private record Seeded(Blueprint level, List<String> ignored) implements LevelSource.Loaded {
        @Override
        public Blueprint read(Notation notation, List<Setting> flags) {
            return level;
        }

        @Override
        public Translated translate(Notation notation, List<Setting> flags) {
            return new Translated(level, ignored);
        }
    }

    private Grouping grouping(Optional<Path> file) {
        return Grouping.of(hostOptions(file, "").find(Flags.WORLD), notation(file, ""), gameFlags);
    }

    /** The game's notation, with the project's options as its defaults. */
    private Notation notation(Optional<Path> file, String part) {
        return game.notation().withDefaults(ofProject(file, part, true));
    }

    private Options hostOptions(Optional<Path> file, String part) {
        List<Setting> settings = ofProject(file, part, false);
        return settings.isEmpty()
                ? hostFlags
                : Options.of(hostOptions, settings).with(hostFlags.settings());
    }

    private List<Setting> ofProject(Optional<Path> file, String part, boolean theGames) {
        Optional<Project> project = scope.projectOf(file, game);
        if (project.isEmpty()) {
            return List.of();
        }
        return project.get().optionsOf(file, part).settings().stream()
                .filter(setting -> isTheGames(setting.name()) == theGames)
                .toList();
    }

    private boolean isTheGames(String option) {
        return game.notation().optionCalled(option).isPresent();
    }
}
