package dev.gridsolve.cli.command;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Comparators;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.gridsolve.cli.format.LevelSource;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.project.Saves;
import dev.gridsolve.cli.report.Status;
import dev.gridsolve.cli.review.Judgement;
import dev.gridsolve.cli.review.ReportFiles;
import dev.gridsolve.cli.review.TestCase;
import dev.gridsolve.text.Words;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** Does a task on every level, and again on each that is saved, until Ctrl-C. */
final class Continuous {
    private static final Duration POLL = Duration.ofMillis(100);

    private static final Duration LONGEST_REST = Duration.ofSeconds(2);

    /** Looking at a large project takes about one part in so many of the time. */
    private static final int IDLE_SHARE = 10;

    private final LevelRunner runner;
    private final LevelTask<?> task;
    private final Arguments arguments;
    private final ReportFiles reports;
    private final PictureNames names = new PictureNames();
    private final Saves saves = new Saves();

    /** A file that is missing here is still to be done. */
    private final Map<Path, List<TestCase>> results = new HashMap<>();

    /** Why the levels cannot be listed, if they cannot. */
    private String obstacle = "";

    private int exitCode = Status.UNKNOWN.exitCode();

    Continuous(LevelRunner runner, LevelTask<?> task, Arguments arguments) {
        if (arguments.files().isEmpty() || arguments.files().contains("-")) {
            throw new UsageException("--continuous watches files, and cannot read standard input again");
        }

        this.runner = runner;

        this.arguments = arguments;
        this.task = task;
        reports = runner.reports(task, arguments);
    }

    /** Returns the exit code of the levels as they last were. */
    int run() {
        while (!runner.interruption().requested() && runner.terminal().flush()) {
            long start = System.nanoTime();
            Optional<Runnable> work = look();
            Duration rest = Duration.ofNanos(IDLE_SHARE * (System.nanoTime() - start));
            work.ifPresent(Runnable::run);
            Uninterruptibles.sleepUninterruptibly(
                    work.isPresent() ? POLL : Comparators.max(POLL, Comparators.min(rest, LONGEST_REST)));
        }
        return exitCode;
    }

    /** What there is to do, if anything has changed. */
    private Optional<Runnable> look() {
        try {
            Scope scope = arguments.scope().afresh();
            if (scope.project()
                    .filter(project -> !project.game().id().equals(task.game().id()))
                    .isPresent()) {
                throw new UsageException("the project has another game now; start again");
            }
            Map<String, Path> files = runner.sources().in(scope.base()).filesOf(scope.files());
            if (files.isEmpty()) {
                throw new UsageException(Request.NO_LEVELS);
            }
            Optional<Set<Path>> saved = saves.among(files.values());
            if (saved.isEmpty()) {
                return Optional.empty();
            }
            boolean isFewer = results.keySet().retainAll(new HashSet<>(files.values()));
            results.keySet().removeAll(saved.get());
            boolean isNews = isFewer || !saved.get().isEmpty() || !obstacle.isEmpty();
            obstacle = "";
            return isNews ? Optional.of(() -> update(scope, files)) : Optional.empty();
        } catch (UsageException fault) {
            if (!obstacle.equals(fault.getMessage())) {
                obstacle = complain(fault);
            }
            return Optional.empty();
        }
    }

    private void update(Scope scope, Map<String, Path> files) {
        Map<String, Path> stale = new LinkedHashMap<>(files);
        stale.values().removeAll(results.keySet());
        try {
            boolean complete = stale.isEmpty()
                    || saves.read(Set.copyOf(stale.values()), () -> redo(scope, stale, files.size() > 1));
            List<TestCase> cases = files.values().stream()
                    .distinct()
                    .flatMap(file -> requireNonNull(results.get(file)).stream())
                    .toList();
            reports.write(cases, complete);
            exitCode =
                    complete ? cases.stream().mapToInt(TestCase::exitCode).max().orElse(0) : Status.UNKNOWN.exitCode();
            if (complete) {
                List<String> failing = cases.stream()
                        .filter(TestCase::fails)
                        .map(TestCase::name)
                        .toList();
                runner.terminal()
                        .complain("watching " + Words.count(cases.size(), "level") + "; "
                                + (failing.isEmpty() ? "all passed" : "failed: " + Words.some(failing)));
            }
        } catch (UsageException fault) {
            complain(fault);
        }
    }

    /** Returns false if it was interrupted. */
    private boolean redo(Scope scope, Map<String, Path> stale, boolean isPart) {
        Map<Path, List<TestCase>> fresh = new HashMap<>();
        stale.values().forEach(file -> fresh.put(file, new ArrayList<>()));
        Function<Judgement, TestCase> keeper = reports.keeper();
        Consumer<Judgement> keep = judgement -> {
            LevelSource source = judgement.source();
            // A file that cannot be opened gives a level that has only its name.
            Path file = source.file().orElseGet(() -> stale.get(source.name()));
            requireNonNull(fresh.get(file)).add(keeper.apply(judgement));
        };
        names.rewind();
        Arguments part = arguments.in(scope.only(List.copyOf(stale.keySet())));
        boolean complete = runner.pass(task, part, names, isPart, keep).isPresent();
        results.putAll(fresh);
        return complete;
    }

    private String complain(UsageException fault) {
        exitCode = Status.INVALID.exitCode();
        runner.terminal().complain("gridsolve: " + fault.getMessage());
        return String.valueOf(fault.getMessage());
    }
}
