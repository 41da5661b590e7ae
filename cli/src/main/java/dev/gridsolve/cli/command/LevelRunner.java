package dev.gridsolve.cli.command;

import dev.gridsolve.cli.batch.JobRunner;
import dev.gridsolve.cli.batch.SharedHeap;
import dev.gridsolve.cli.format.LevelSource;
import dev.gridsolve.cli.format.LevelSources;
import dev.gridsolve.cli.io.Environment;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.project.Project;
import dev.gridsolve.cli.render.Pictures;
import dev.gridsolve.cli.render.terminal.Watch;
import dev.gridsolve.cli.report.Failure;
import dev.gridsolve.cli.report.Puzzle;
import dev.gridsolve.cli.report.Report;
import dev.gridsolve.cli.review.Judgement;
import dev.gridsolve.cli.review.ReportFiles;
import dev.gridsolve.cli.review.TestCase;
import dev.gridsolve.level.Option;
import dev.gridsolve.level.Options;
import dev.gridsolve.search.Budget;
import dev.gridsolve.spi.Game;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/** Does one task on every level of a command, and prints and draws the reports in order. */
final class LevelRunner {
    static final Option<Boolean> WATCH = Option.flag("watch", "play the solution in the terminal", false);

    /** More levels than this get a line each. */
    private static final int MAX_PAGES = 10;

    private final Terminal terminal;
    private final Environment environment;
    private final LevelSources sources;
    private final JobRunner jobs;
    private final Provider<Pictures> pictures;
    private final Provider<Watch> watch;

    @Inject
    LevelRunner(
            Terminal terminal,
            Environment environment,
            LevelSources sources,
            JobRunner jobs,
            Provider<Pictures> pictures,
            Provider<Watch> watch) {
        this.terminal = terminal;
        this.environment = environment;
        this.sources = sources;
        this.jobs = jobs;
        this.pictures = pictures;
        this.watch = watch;
    }

    /**
     * What a command does to a level.
     *
     * @param test the command's name in reports, if levels pass or fail it
     * @param statusKey what its JSON calls the status
     * @param brief whether a line can stand for its report when there are many
     * @param work given the level's own values of {@link Flags#PER_LEVEL}
     */
    record Task<L>(
            Optional<String> test,
            String statusKey,
            boolean brief,
            Function<Options, BiFunction<Puzzle<L>, Budget, Report>> work) {
        Task(String statusKey, boolean brief, BiFunction<Puzzle<L>, Budget, Report> work) {
            this(Optional.empty(), statusKey, brief, options -> work);
        }

        static <L> Task<L> judged(
                String test, String statusKey, Function<Options, BiFunction<Puzzle<L>, Budget, Report>> work) {
            return new Task<>(Optional.of(test), statusKey, true, work);
        }
    }

    /**
     * One pass over some levels.
     *
     * @param isPart whether there are other levels, which an earlier pass has done
     * @param judgements told of each level that is judged, in order
     */
    record Pass(PictureNames names, boolean isPart, Consumer<Judgement> judgements) {}

    /** How a pass ended. It is not complete if levels were left untouched. */
    record Ending(int exitCode, boolean complete) {}

    /** Returns the exit code. */
    <L> int run(Game<L> game, Arguments arguments, Task<L> task) {
        if (task.test().isEmpty() || arguments.find(Flags.REPORT).isEmpty()) {
            return run(game, arguments, task, new Pass(new PictureNames(), false, judgement -> {}))
                    .exitCode();
        }
        ReportFiles reports = reports(game, arguments, task);
        Function<Judgement, TestCase> keeper = reports.keeper();
        List<TestCase> cases = new ArrayList<>();
        Ending ending = run(
                game,
                arguments,
                task,
                new Pass(new PictureNames(), false, judgement -> cases.add(keeper.apply(judgement))));
        terminal.flush();
        reports.write(cases, ending.complete());
        return ending.exitCode();
    }

    ReportFiles reports(Game<?> game, Arguments arguments, Task<?> task) {
        return new ReportFiles(
                arguments.options(List.of(Flags.REPORT)).all(Flags.REPORT),
                "gridsolve " + game.id() + " " + task.test().orElseThrow(),
                arguments.scope().inputs(),
                pictures::get);
    }

    <L> Ending run(Game<L> game, Arguments arguments, Task<L> task, Pass pass) {
        Optional<Pictures.Target> render = arguments
                .find(Flags.RENDER)
                .map(file -> pictures.get().to(file, arguments.scope().inputs()));
        Optional<Watch> screen = screen(arguments);
        Request<L> given = Request.of(game, arguments, sources);
        Request<L> request = task.brief() ? given.perSeed() : given;
        // JSON does not wait for later levels, so that a program can feed them one at a time.
        Lookahead levels = Lookahead.of(request.levels(), arguments.json() && render.isEmpty() ? 0 : MAX_PAGES + 1);
        boolean lines = task.brief() && levels.count() > (game.notation().hasChance() ? 1 : MAX_PAGES);
        Style pages = arguments.scope().isListed() ? Style.FAILURES : Style.PAGES;
        Printer printer =
                new Printer(terminal, environment, arguments.json() ? Style.JSON : lines ? Style.LINES : pages);
        boolean isMany = levels.count() > 1 || pass.isPart();
        SharedHeap heap = new SharedHeap();
        boolean complete = jobs.run(
                levels.all(),
                arguments.threads(),
                source -> Map.entry(source, work(request, task, source, heap, printer)),
                done -> {
                    Printer.Entry entry = done.getValue();
                    screen.ifPresent(player -> entry.report().story().ifPresent(player::play));
                    printer.print(entry);
                    entry.judgement().ifPresent(pass.judgements());
                    render.ifPresent(out -> draw(
                            entry.report(), isMany ? out.named(pass.names().of(done.getKey(), entry.report())) : out));
                });
        return new Ending(printer.close(complete), complete);
    }

    private <L> Printer.Entry work(
            Request<L> request, Task<L> task, LevelSource source, SharedHeap heap, Printer printer) {
        Options options = request.settings().host(source);
        Path root = request.settings().project(source).map(Project::root).orElse(environment.folder());
        Function<Report, Printer.Entry> format = report -> task.test().isPresent()
                ? printer.format(new Judgement(report, source, root, options))
                : printer.format(report);
        Report report = heap.run(
                () -> request.attempt(
                        source,
                        jobs.limits(Arguments.timeLimit(options)),
                        task.statusKey(),
                        task.work().apply(options)),
                Report::starved);
        try {
            return format.apply(report);
        } catch (RuntimeException | LinkageError | AssertionError failure) {
            // Telling an answer replays it, which runs more of the game's code.
            return format.apply(new Failure(request.game().id(), source.name(), task.statusKey(), failure));
        }
    }

    private Optional<Watch> screen(Arguments arguments) {
        if (!arguments.get(WATCH)) {
            return Optional.empty();
        }
        if (arguments.json()) {
            throw new UsageException("--watch and --json both need standard output; choose one");
        }
        Watch player = watch.get();
        player.requireScreen();
        return Optional.of(player);
    }

    private void draw(Report report, Pictures.Target picture) {
        // Drawing can take seconds, and the answer should not wait for it.
        terminal.flush();
        report.story().ifPresent(picture::write);
    }
}
