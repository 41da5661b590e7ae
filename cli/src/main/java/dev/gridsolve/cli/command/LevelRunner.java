package dev.gridsolve.cli.command;

import dev.gridsolve.cli.batch.JobRunner;
import dev.gridsolve.cli.batch.SharedHeap;
import dev.gridsolve.cli.format.LevelSource;
import dev.gridsolve.cli.format.LevelSources;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.render.Pictures;
import dev.gridsolve.cli.render.terminal.Watch;
import dev.gridsolve.cli.report.Failure;
import dev.gridsolve.cli.report.Puzzle;
import dev.gridsolve.cli.report.Report;
import dev.gridsolve.level.Option;
import dev.gridsolve.search.Budget;
import dev.gridsolve.spi.Game;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Does one task on every level of a command, and prints and draws the reports in order. */
final class LevelRunner {
    static final Option<Boolean> WATCH = Option.flag("watch", "play the solution in the terminal", false);

    /** More levels than this get a line each. */
    private static final int MAX_PAGES = 10;

    private final Terminal terminal;
    private final LevelSources sources;
    private final JobRunner jobs;
    private final Provider<Pictures> pictures;
    private final Provider<Watch> watch;

    @Inject
    LevelRunner(
            Terminal terminal,
            LevelSources sources,
            JobRunner jobs,
            Provider<Pictures> pictures,
            Provider<Watch> watch) {
        this.terminal = terminal;
        this.sources = sources;
        this.jobs = jobs;
        this.pictures = pictures;
        this.watch = watch;
    }

    /**
     * What a command does to a level.
     *
     * @param statusKey what its JSON calls the status
     * @param brief whether a line can stand for its report when there are many
     */
    record Task<L>(String statusKey, boolean brief, BiFunction<Puzzle<L>, Budget, Report> work) {}

    /** Returns the exit code. */
    <L> int run(Game<L> game, Arguments arguments, Task<L> task) {
        Optional<Pictures.Target> render =
                arguments.find(Flags.RENDER).map(file -> pictures.get().to(file, arguments.files()));
        Optional<Watch> screen = screen(arguments);
        Request<L> given = Request.of(game, arguments, sources);
        Request<L> request = task.brief() ? given.perSeed() : given;
        // JSON does not wait for later levels, so that a program can feed them one at a time.
        Lookahead levels = Lookahead.of(request.levels(), arguments.json() && render.isEmpty() ? 0 : MAX_PAGES + 1);
        boolean lines = task.brief() && levels.count() > (game.notation().hasChance() ? 1 : MAX_PAGES);
        Printer printer = new Printer(terminal, arguments.json() ? Style.JSON : lines ? Style.LINES : Style.PAGES);

        SharedHeap heap = new SharedHeap();
        Function<LevelSource, Printer.Entry> work = source -> {
            Report report = heap.run(
                    () -> request.attempt(source, jobs.limits(request.timeLimit()), task.statusKey(), task.work()),
                    Report::starved);
            try {
                return printer.format(report);
            } catch (RuntimeException | LinkageError | AssertionError failure) {
                // Telling an answer replays it, which runs more of the game's code.
                return printer.format(new Failure(game.id(), source.name(), task.statusKey(), failure));
            }
        };
        return printer.close(jobs.run(levels.all(), arguments.threads(), work, entry -> {
            screen.ifPresent(player -> entry.report().story().ifPresent(player::play));
            printer.print(entry);
            render.ifPresent(out -> draw(entry.report(), levels.count() > 1 ? out.numbered(printer.count()) : out));
        }));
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
