package dev.gridsolve.cli.review;

import com.google.common.base.Suppliers;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.render.Pictures;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.report.Answered;
import dev.gridsolve.cli.report.Report;
import dev.gridsolve.cli.report.Status;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What the report files tell of one level. Unlike a {@link Judgement}, it need not hold on to the level.
 *
 * @param name printable
 * @param findings empty if it passes
 * @param details the page that the terminal has for it, if it fails
 * @param figures HTML, drawn when they are first asked for
 */
public record TestCase(
        String name,
        Status status,
        int exitCode,
        String summary,
        FilePosition position,
        Duration time,
        List<Finding> findings,
        String details,
        Optional<Supplier<String>> figures) {

    static TestCase of(Judgement judgement, Optional<Story> drawn, Supplier<Pictures> pictures) {
        Report report = judgement.report();
        Optional<Answered> answered = report instanceof Answered it ? Optional.of(it) : Optional.empty();
        String seed = answered.flatMap(it -> it.puzzle().seed())
                .map(it -> ", seed " + it)
                .orElse("");
        String name = judgement.source().name() + seed;
        return new TestCase(
                Terminal.printable(name),
                report.status(),
                judgement.exitCode(),
                judgement.summary(),
                judgement.position(),
                answered.map(Answered::time).orElse(Duration.ZERO),
                judgement.findings(),
                judgement.findings().isEmpty() ? "" : report.page(false) + judgement.rows(),
                drawn.map(story -> Suppliers.memoize(() -> ReportPage.figures(name, story, pictures.get()))));
    }

    /** Stands for the levels that a run did not reach, so that its reports cannot be taken for a pass. */
    static TestCase interruption(Path root) {
        String summary = "unknown: the run was interrupted";
        FilePosition nowhere = new FilePosition(root, Optional.empty(), 1, 1);
        return new TestCase(
                "the other levels",
                Status.UNKNOWN,
                Status.UNKNOWN.exitCode(),
                summary,
                nowhere,
                Duration.ZERO,
                List.of(new Finding(Finding.Rule.UNKNOWN, summary, nowhere, List.of())),
                "",
                Optional.empty());
    }

    public boolean fails() {
        return !findings.isEmpty();
    }
}
