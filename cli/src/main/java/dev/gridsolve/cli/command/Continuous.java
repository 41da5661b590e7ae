package dev.gridsolve.cli.command;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.gridsolve.cli.format.LevelSource;
import dev.gridsolve.cli.format.LevelSources;
import dev.gridsolve.cli.io.Interruption;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.project.Saves;
import dev.gridsolve.cli.report.Status;
import dev.gridsolve.cli.review.Judgement;
import dev.gridsolve.cli.review.ReportFiles;
import dev.gridsolve.cli.review.TestCase;
import dev.gridsolve.level.Option;
import dev.gridsolve.spi.Game;
import dev.gridsolve.text.Words;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** Does a task on every level, and again on each that is saved, until Ctrl-C. */
final class Continuous {
    static final Option<Boolean> FLAG = Option.flag("continuous", "check again whatever is saved, until Ctrl-C", false);

    private final Terminal terminal;
    private final Interruption interruption;
    private final LevelSources sources;
    private final LevelRunner runner;

    @Inject
    Continuous(Terminal terminal, Interruption interruption, LevelSources sources, LevelRunner runner) {
        this.terminal = terminal;
        this.interruption = interruption;
        this.sources = sources;
        this.runner = runner;
    }

    /** Returns the exit code of the levels as they last were. */
    <L> int run(Game<L> game, Arguments arguments, LevelRunner.Task<L> task) {
        if (arguments.scope().files().isEmpty() || arguments.scope().files().contains("-")) {
            throw new UsageException("--continuous watches files, and cannot read standard input again");
        }
        return new Session<>(game, arguments, task).run();
    }

    private final class Session<L> {
        private static final long POLL_MILLIS = 100;

        /** Looking at a large project takes no more than one part in so many of the time. */
        private static final int IDLE_SHARE = 10;

        private final Game<L> game;
        private final Arguments arguments;
        private final LevelRunner.Task<L> task;
        private final ReportFiles reports;
        private final PictureNames names = new PictureNames();
        private final Saves saves = new Saves();
        private final Map<Path, List<TestCase>> results = new HashMap<>();
        private String complaint = "";
        private int exitCode = Status.UNKNOWN.exitCode();

        Session(Game<L> game, Arguments arguments, LevelRunner.Task<L> task) {
            this.game = game;
            this.arguments = arguments;
            this.task = task;
            reports = runner.reports(game, arguments, task);
        }

        int run() {
            long pause = look();
            while (!interruption.requested() && terminal.flush()) {
                Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(pause));
                try {
                    pause = look();
                    complaint = "";
                } catch (UsageException fault) {
                    complainOnce("gridsolve: " + fault.getMessage());
                }
            }
            return exitCode;
        }

        /** Does what has been saved, and returns how many milliseconds to wait. */
        private long look() {
            long start = System.nanoTime();
            Scope scope = arguments.scope().afresh();
            if (scope.project()
                    .filter(project -> !project.game().id().equals(game.id()))
                    .isPresent()) {
                throw new UsageException("the project has another game now; start again");
            }
            Map<String, Path> files = sources.in(scope.base()).filesOf(scope.files());
            Set<Path> saved = saves.among(files.values());
            long pause = Math.max(
                    POLL_MILLIS,
                    IDLE_SHARE * Duration.ofNanos(System.nanoTime() - start).toMillis());
            boolean isFewer = results.keySet().retainAll(new HashSet<>(files.values()));
            if (!saved.isEmpty() || isFewer || !complaint.isEmpty()) {
                List<String> stale = files.keySet().stream()
                        .filter(name -> saved.contains(files.get(name)))
                        .toList();
                results.keySet().removeAll(saved);
                boolean complete = stale.isEmpty() || saves.read(saved, () -> redo(scope.only(stale), files));
                conclude(
                        files.values().stream()
                                .distinct()
                                .flatMap(file -> results.getOrDefault(file, List.of()).stream())
                                .toList(),
                        complete);
            }
            return pause;
        }

        private boolean redo(Scope scope, Map<String, Path> files) {
            Function<Judgement, TestCase> keeper = reports.keeper();
            Consumer<Judgement> keep = judgement -> {
                LevelSource source = judgement.source();
                Path file = source.file().orElseGet(() -> files.getOrDefault(source.name(), Path.of(source.name())));
                results.computeIfAbsent(file, key -> new ArrayList<>()).add(keeper.apply(judgement));
            };
            names.rewind();
            return runner.run(game, arguments.in(scope), task, new LevelRunner.Pass(names, files.size() > 1, keep))
                    .complete();
        }

        private void conclude(List<TestCase> cases, boolean complete) {
            reports.write(cases, complete);
            List<String> failing =
                    cases.stream().filter(TestCase::fails).map(TestCase::name).toList();
            exitCode =
                    complete ? cases.stream().mapToInt(TestCase::exitCode).max().orElse(0) : Status.UNKNOWN.exitCode();
            if (complete) {
                terminal.complain("watching " + Words.count(cases.size(), "level") + "; "
                        + (failing.isEmpty() ? "all passed" : "failed: " + Words.some(failing)));
            }
        }

        private void complainOnce(String line) {
            exitCode = Status.INVALID.exitCode();
            if (!line.equals(complaint)) {
                complaint = line;
                terminal.complain(line);
            }
        }
    }
}
