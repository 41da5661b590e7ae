package dev.gridsolve.cli.command;

import dev.gridsolve.cli.batch.JobRunner;
import dev.gridsolve.cli.format.LevelSource;
import dev.gridsolve.cli.format.LevelSources;
import dev.gridsolve.cli.io.Interruption;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.render.play.Playground;
import dev.gridsolve.cli.render.play.Situation;
import dev.gridsolve.cli.render.terminal.HandPlay;
import dev.gridsolve.cli.render.window.Viewer;
import dev.gridsolve.cli.report.Failure;
import dev.gridsolve.cli.report.Page;
import dev.gridsolve.cli.report.Report;
import dev.gridsolve.cli.report.Solution;
import dev.gridsolve.level.Option;
import dev.gridsolve.search.Limits;
import dev.gridsolve.spi.Game;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** The commands that put one level on a screen. */
record PlayCommands(Terminal terminal, Interruption interruption, LevelSources sources, JobRunner jobs) {
    @Inject
    PlayCommands {}

    Command inTerminal(Game<?> game) {
        return onLevel(
                game,
                "Lets you play in the terminal, with undo, hints and a notice when the game is lost.",
                List.of(Flags.TIME_LIMIT, Flags.WORLD),
                arguments -> play(game, arguments));
    }

    Command inWindow(Game<?> game) {
        return onLevel(
                game,
                "Plays the solution in a window, again whenever the level is saved, or lets you play.",
                List.of(Flags.algorithm(game, "the first is the default"), Flags.TIME_LIMIT),
                arguments -> view(game, arguments));
    }

    private static Command onLevel(Game<?> game, String summary, List<Option<?>> own, ToIntFunction<Arguments> action) {
        var file = new Command.Parameter("FILE", game.notation().isGridOptional() ? "0..1" : "1", "the level");
        return new Command(
                summary, Optional.of(file), Flags.concat(own, game.notation().options()), action);
    }

    private int play(Game<?> game, Arguments arguments) {
        if (arguments.files().contains("-")) {
            throw new UsageException("play reads keys from standard input, so the level must be in a file");
        }
        Request<?> request = new Request<>(game, arguments, sources);
        Situation end = HandPlay.play(playground(request, request.first()), terminal, interruption);
        String result = end.verdict().isEmpty() ? "Not finished · " + end.status() : end.verdict();
        String moves = Terminal.printable(end.story().moves());
        terminal.out().print(Page.labelled("Result", result) + (moves.isEmpty() ? "" : Page.labelled("Moves", moves)));
        return 0;
    }

    private <L> int view(Game<L> game, Arguments arguments) {
        Optional<Path> file = arguments.files().stream()
                .filter(name -> !name.equals("-"))
                .findFirst()
                .map(Path::of);
        Request<L> request = new Request<>(game, arguments, sources);
        // Standard input can be read only once; a file is read anew after each save.
        Supplier<LevelSource> level = file.isPresent() ? request::first : kept(request.first());
        BiFunction<String, BooleanSupplier, Story> solver = (algorithm, cancelled) -> {
            LevelSource source = level.get();
            Limits limits = jobs.limits(Arguments.timeLimit(request.hostOptions(source)))
                    .withCancellation(cancelled);
            Report report = request.attempt(
                    source,
                    limits,
                    Verb.VIEW,
                    (puzzle, budget) -> Solution.find(puzzle, Algorithms.named(game, algorithm), budget));
            return report.story().orElseThrow(() -> new UsageException(report.line()));
        };
        String first = Algorithms.chosen(game, arguments.options(List.of(Flags.ALGORITHM)))
                .name();
        new Viewer(file, Algorithms.names(game), first, solver, () -> playground(request, level.get()))
                .run(interruption::requested);
        return 0;
    }

    private static Playground playground(Request<?> request, LevelSource source) {
        try {
            Limits limits = Limits.NONE.withTime(Arguments.timeLimit(request.hostOptions(source)));
            return request.puzzle(source, source.load()).playground(limits);
        } catch (RuntimeException failure) {
            throw new UsageException(new Failure(request.game().id(), source.name(), "status", failure).line());
        }
    }

    private static Supplier<LevelSource> kept(LevelSource source) {
        LevelSource.Loaded loaded = source.load();
        return () -> source.loadedBy(() -> loaded);
    }
}
