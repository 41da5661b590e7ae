package dev.gridsolve.cli.command;

import com.google.common.collect.Iterables;
import com.google.common.collect.Iterators;
import dev.gridsolve.cli.batch.JobRunner;
import dev.gridsolve.cli.batch.SharedHeap;
import dev.gridsolve.cli.format.LevelSource;
import dev.gridsolve.cli.format.LevelSources;
import dev.gridsolve.cli.io.Environment;
import dev.gridsolve.cli.io.Interruption;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.project.Project;
import dev.gridsolve.cli.render.Pictures;
import dev.gridsolve.cli.render.terminal.Watch;
import dev.gridsolve.cli.report.Failure;
import dev.gridsolve.cli.report.Puzzle;
import dev.gridsolve.cli.report.Report;
import dev.gridsolve.cli.report.Status;
import dev.gridsolve.cli.review.Judgement;
import dev.gridsolve.cli.review.ReportFiles;
import dev.gridsolve.cli.review.TestCase;
import dev.gridsolve.level.Options;
import dev.gridsolve.search.Budget;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/** Does one task on every level of a command, and prints and draws the reports in order. */
record LevelRunner(
        Terminal terminal,
        Environment environment,
        Interruption interruption,
        LevelSources sources,
        JobRunner jobs,
        Provider<Pictures> pictures) {
    /** More levels than this get a line each. */
    private static final int MAX_PAGES = 10;

    @Inject
    LevelRunner {}

    /** Returns the exit code. */
    int run(LevelTask<?> task, Arguments arguments) {
        if (!task.verb().judges() || arguments.find(Flags.REPORT).isEmpty()) {
            return pass(task, arguments, new PictureNames(), false, judgement -> {})
                    .orElse(Status.UNKNOWN.exitCode());
        }
        ReportFiles reports = reports(task, arguments);
        Function<Judgement, TestCase> keeper = reports.keeper();
        List<TestCase> cases = new ArrayList<>();
        OptionalInt exitCode =
                pass(task, arguments, new PictureNames(), false, judgement -> cases.add(keeper.apply(judgement)));
        terminal.flush();
        reports.write(cases, exitCode.isPresent());
        return exitCode.orElse(Status.UNKNOWN.exitCode());
    }

    ReportFiles reports(LevelTask<?> task, Arguments arguments) {
        return new ReportFiles(
                arguments.options(List.of(Flags.REPORT)).all(Flags.REPORT),
                "gridsolve " + task.game().id() + " " + task.verb(),
                arguments.scope().inputs(),
                pictures::get);
    }

    /**
     * Goes once over some levels.
     *
     * @param isPart whether there are other levels, which an earlier pass has done
     * @param judged told of each level that is judged, in order
     * @return the exit code; empty if an interruption left work untouched
     */
    <L> OptionalInt pass(
            LevelTask<L> task, Arguments arguments, PictureNames names, boolean isPart, Consumer<Judgement> judged) {
        Optional<Pictures.Target> render = arguments
                .find(Flags.RENDER)
                .map(file -> pictures.get().to(file, arguments.scope().inputs()));
        if (arguments.get(Flags.WATCH) && arguments.json()) {
            throw new UsageException("--watch and --json both need standard output; choose one");
        }
        Optional<Watch> watch =
                arguments.get(Flags.WATCH) ? Optional.of(new Watch(terminal, interruption)) : Optional.empty();
        Request<L> request = new Request<>(task.game(), arguments, sources);
        Iterator<LevelSource> rest = task.verb().isBrief() ? request.levelsPerSeed() : request.levels();
        // The first levels decide the layout. JSON does not wait for them, so that a program can feed them singly.
        Deque<LevelSource> first = new ArrayDeque<>();
        Iterators.addAll(first, Iterators.limit(rest, arguments.json() && render.isEmpty() ? 0 : MAX_PAGES + 1));
        boolean isMany = first.size() > 1 || isPart;
        Printer printer = new Printer(terminal, environment, style(task, arguments, first.size()));
        SharedHeap heap = new SharedHeap();
        // A comparison has the threads for its own rounds.
        boolean compares = task.verb() == Verb.COMPARE;
        boolean complete = jobs.run(
                Iterators.concat(Iterables.consumingIterable(first).iterator(), rest),
                compares ? 1 : arguments.threads(),
                source -> work(task, arguments.scope(), request, source, heap, printer),
                entry -> {
                    Report report = entry.report();
                    watch.ifPresent(screen -> report.story().ifPresent(screen::play));
                    printer.print(entry);
                    entry.judgement().ifPresent(judged);
                    // Drawing can take seconds, and the answer should not wait for it.
                    render.ifPresent(picture -> {
                        terminal.flush();
                        report.draw(isMany ? picture.named(names.of(entry.source(), report)) : picture);
                    });
                });
        return printer.close(complete && !(compares && interruption.requested()));
    }

    private static Printer.Style style(LevelTask<?> task, Arguments arguments, int levels) {
        if (arguments.json()) {
            return Printer.Style.JSON;
        }
        if (task.verb().isBrief() && levels > (task.game().notation().hasChance() ? 1 : MAX_PAGES)) {
            return Printer.Style.LINES;
        }
        return arguments.scope().isListed() ? Printer.Style.FAILURES : Printer.Style.PAGES;
    }

    private <L> Printer.Entry work(
            LevelTask<L> task, Scope scope, Request<L> request, LevelSource source, SharedHeap heap, Printer printer) {
        Verb verb = task.verb();
        Options options = request.hostOptions(source);
        Path root =
                scope.projectOf(source.file(), task.game()).map(Project::root).orElse(environment.folder());
        Function<Report, Printer.Entry> format = report -> printer.format(
                source,
                report,
                verb.judges() ? Optional.of(new Judgement(report, source, root, options)) : Optional.empty());
        BiFunction<Puzzle<L>, Budget, Report> work =
                (puzzle, budget) -> task.work().on(puzzle, options, budget);
        Report report = heap.run(
                () -> request.attempt(source, jobs.limits(Arguments.timeLimit(options)), verb, work), Report::starved);
        try {
            return format.apply(report);
        } catch (RuntimeException | LinkageError | VirtualMachineError | AssertionError failure) {
            // Telling an answer replays it, which runs more of the game's code.
            return format.apply(new Failure(task.game().id(), source.name(), verb.statusKey(), failure));
        }
    }
}
