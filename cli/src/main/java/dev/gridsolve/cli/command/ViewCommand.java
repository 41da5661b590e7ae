package dev.gridsolve.cli.command;

import dev.gridsolve.cli.batch.JobRunner;
import dev.gridsolve.cli.format.LevelSource;
import dev.gridsolve.cli.format.LevelSources;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.render.window.Viewer;
import dev.gridsolve.cli.report.Report;
import dev.gridsolve.cli.report.Solution;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.search.Limits;
import dev.gridsolve.spi.Game;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import picocli.CommandLine.Model.CommandSpec;

/** Shows a solution in a window. */
final class ViewCommand implements GameCommand {
    private final LevelSources sources;
    private final JobRunner jobs;
    private final Provider<Viewer> viewer;

    @Inject
    ViewCommand(LevelSources sources, JobRunner jobs, Provider<Viewer> viewer) {
        this.sources = sources;
        this.jobs = jobs;
        this.viewer = viewer;
    }

    @Override
    public String summary() {
        return "Plays the solution in a window, again whenever the level is saved, or lets you play.";
    }

    @Override
    public void declare(CommandSpec spec, Game<?> game) {
        Flags.declareFiles(spec, "FILE", game.notation().isGridOptional() ? "0..1" : "1", "the level");
        Flags.declare(spec, List.of(Flags.algorithm(game, "the first is the default"), Flags.TIME_LIMIT));
        Flags.declare(spec, game.notation().options());
    }

    @Override
    public <L> int run(Game<L> game, Arguments arguments) {
        Optional<Path> file = arguments.files().stream()
                .filter(name -> !name.equals("-"))
                .findFirst()
                .map(Path::of);
        Request<L> request = Request.of(game, arguments, sources);
        // Standard input can be read only once; a file is read anew after each save.
        Supplier<LevelSource> level =
                file.isPresent() ? () -> Request.of(game, arguments, sources).first() : kept(request.first());
        BiFunction<String, BooleanSupplier, Story> solver = (algorithm, cancelled) -> {
            LevelSource source = level.get();
            Limits limits = jobs.limits(request.timeLimit(source)).withCancellation(cancelled);
            Report report = request.attempt(
                    source,
                    limits,
                    "status",
                    (puzzle, budget) -> Solution.find(puzzle, Algorithms.named(game, algorithm), budget));
            return report.story().orElseThrow(() -> new LevelException(report.line()));
        };
        viewer.get()
                .open(new Viewer.Subject(
                        file,
                        Algorithms.names(game),
                        Algorithms.chosen(game, arguments).name(),
                        solver,
                        () -> request.playground(level.get())));
        return 0;
    }

    private static Supplier<LevelSource> kept(LevelSource source) {
        LevelSource.Loaded loaded = source.load();
        return () -> source.loadedBy(() -> loaded);
    }
}
