package dev.gridsolve.cli.command;

import dev.gridsolve.cli.batch.JobRunner;
import dev.gridsolve.cli.format.LevelSource;
import dev.gridsolve.cli.format.LevelSources;
import dev.gridsolve.cli.io.Environment;
import dev.gridsolve.cli.io.Interruption;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.render.Pictures;
import dev.gridsolve.cli.report.Comparison;
import dev.gridsolve.cli.report.Contender;
import dev.gridsolve.cli.report.Puzzle;
import dev.gridsolve.cli.report.Report;
import dev.gridsolve.cli.report.Solution;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Notation;
import dev.gridsolve.search.Limits;
import dev.gridsolve.spi.Game;
import dev.gridsolve.spi.Solver;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;

/** A game's algorithms side by side. */
final class CompareCommand implements GameCommand {
    private static final int DEFAULT_TOURNAMENT_GAMES = 20;
    /** A run shorter than this is mostly class loading the first time, so it is made twice. */
    private static final Duration COLD_RUN = Duration.ofMillis(300);

    private final Terminal terminal;
    private final Environment environment;
    private final Interruption interruption;
    private final LevelSources sources;
    private final JobRunner jobs;
    private final Provider<Pictures> pictures;

    @Inject
    CompareCommand(
            Terminal terminal,
            Environment environment,
            Interruption interruption,
            LevelSources sources,
            JobRunner jobs,
            Provider<Pictures> pictures) {
        this.terminal = terminal;
        this.environment = environment;
        this.interruption = interruption;
        this.sources = sources;
        this.jobs = jobs;
        this.pictures = pictures;
    }

    @Override
    public String summary() {
        return "Runs the game's algorithms side by side.";
    }

    @Override
    public void declare(CommandSpec spec, Game<?> game) {
        Flags.declareLevels(spec, game, Flags.algorithm(game, "only these, apart by commas"), Flags.RENDER);
    }

    @Override
    public <L> int run(Game<L> game, Arguments arguments) {
        Optional<Pictures.Target> render =
                arguments.find(Flags.RENDER).map(file -> pictures.get().to(file, arguments.files()));
        List<Solver<L>> solvers = solvers(game, arguments);
        Request<L> request = Request.of(game, arguments, sources);
        Lookahead levels = Lookahead.of(request.levels(), 2);
        Printer printer = new Printer(terminal, environment, arguments.json() ? Style.JSON : Style.PAGES);
        PictureNames names = new PictureNames();
        while (levels.all().hasNext() && !interruption.requested()) {
            LevelSource level = levels.all().next();
            Report report = request.attempt(
                    level,
                    Limits.NONE,
                    "status",
                    (puzzle, unlimited) -> compare(request, level, puzzle, solvers, arguments.threads()));
            printer.print(printer.format(report));
            if (render.isPresent() && report instanceof Comparison comparison) {
                terminal.flush();
                Pictures.Target picture =
                        levels.count() > 1 ? render.get().named(names.of(level, report)) : render.get();
                picture.write(comparison.chart());
            }
        }
        return printer.close(!interruption.requested());
    }

    private static <L> List<Solver<L>> solvers(Game<L> game, Arguments arguments) {
        List<Solver<L>> chosen = new ArrayList<>();
        for (String names : arguments.options(List.of(Flags.ALGORITHM)).all(Flags.ALGORITHM)) {
            Stream.of(names.split(",", -1)).forEach(name -> chosen.add(Algorithms.named(game, name.strip())));
        }
        return chosen.isEmpty() ? game.solvers() : chosen;
    }

    /** One algorithm at a time, so that none is timed against another's load. */
    private <L> Comparison compare(
            Request<L> request, LevelSource level, Puzzle<L> puzzle, List<Solver<L>> solvers, int threads) {
        List<Contender> contenders = new ArrayList<>();
        for (Solver<L> solver : solvers) {
            Contender contender = new Contender(solver.name());
            Function<LevelSource, Report> work = source -> request.attempt(
                    source,
                    jobs.limits(request.timeLimit(level)),
                    "status",
                    (read, budget) -> Solution.find(read, solver, budget));
            jobs.run(rounds(level, puzzle), threads, puzzle.seed().isPresent() ? work : warmed(work), contender::add);
            contenders.add(contender);
        }
        return new Comparison(puzzle, contenders);
    }

    private static Iterator<LevelSource> rounds(LevelSource level, Puzzle<?> puzzle) {
        Blueprint blueprint = puzzle.blueprint();
        if (puzzle.seed().isEmpty()) {
            return List.of(level.loadedBy(() -> (notation, flags) -> blueprint)).iterator();
        }
        return Request.seeds(
                level, blueprint, blueprint.options().find(Notation.GAMES).orElse(DEFAULT_TOURNAMENT_GAMES));
    }

    private static Function<LevelSource, Report> warmed(Function<LevelSource, Report> work) {
        return source -> {
            Report first = work.apply(source);
            return first instanceof Solution<?> solution && solution.time().compareTo(COLD_RUN) < 0
                    ? work.apply(source)
                    : first;
        };
    }
}
