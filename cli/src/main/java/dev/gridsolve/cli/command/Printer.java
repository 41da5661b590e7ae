package dev.gridsolve.cli.command;

import dev.gridsolve.cli.format.translate.DraftLegend;
import dev.gridsolve.cli.io.Environment;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.report.Failure;
import dev.gridsolve.cli.report.Report;
import dev.gridsolve.cli.report.Score;
import dev.gridsolve.cli.report.Solution;
import dev.gridsolve.cli.report.Status;
import dev.gridsolve.cli.report.Tally;
import dev.gridsolve.cli.review.Annotations;
import dev.gridsolve.cli.review.Judgement;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Prints a run's reports, and closes it with a count and an exit code. */
final class Printer {
    /** A report, its judgement if the command judges levels, and their text. */
    record Entry(Report report, Optional<Judgement> judgement, String text) {}

    private final Terminal terminal;
    private final Environment environment;
    private final Style style;
    private final Tally tally = new Tally();
    private final Score score = new Score();
    private boolean pageWritten;
    private boolean lineWritten;

    /** One legend for all the maps that need one. */
    private @Nullable DraftLegend draft;

    Printer(Terminal terminal, Environment environment, Style style) {
        this.environment = environment;
        this.terminal = terminal;
        this.style = style;
    }

    Entry format(Report report) {
        return style.format(report, terminal.colour());
    }

    Entry format(Judgement judgement) {
        return style.format(judgement, terminal.colour());
    }

    void print(Entry entry) {
        Report report = entry.report();
        tally.add(
                report.status(),
                entry.judgement()
                        .map(Judgement::exitCode)
                        .orElse(report.status().exitCode()),
                entry.judgement().filter(Judgement::hasStandard).isPresent());
        write(entry);
        if (environment.isGitHubActions() && entry.judgement().isPresent()) {
            // The runner reads both streams, and this one carries no JSON.
            Annotations.of(entry.judgement().get(), environment).forEach(terminal::complain);
        }
    }

    private void write(Entry entry) {
        Report report = entry.report();
        if (style == Style.JSON) {
            terminal.out().print(inert(entry.text()));
        } else if (report instanceof Failure failure) {
            Optional<DraftLegend> own = DraftLegend.of(failure.cause());
            terminal.complain(inert(
                    own.map(unexplained -> failure.line(unexplained.problem())).orElseGet(failure::line)));
            own.ifPresent(more -> draft = draft == null ? more : draft.and(more));
        } else {
            boolean isPage = style != Style.LINES
                    && entry.text().indexOf('\n') < entry.text().length() - 1;
            terminal.out()
                    .append(pageWritten || (isPage && lineWritten) ? "\n" : "")
                    .append(inert(entry.text()));
            pageWritten = isPage;
            lineWritten = !isPage && style == Style.FAILURES;
            if (report instanceof Solution<?> solution
                    && solution.puzzle().seed().isPresent()) {
                score.add(solution.cost(), solution.expanded(), solution.time());
            }
        }
    }

    private String inert(String text) {
        return environment.isGitHubActions() ? Annotations.defuse(text) : text;
    }

    private long count() {
        return tally.levels();
    }

    /**
     * Returns the exit code.
     *
     * @param complete false if levels were left untouched
     */
    int close(boolean complete) {
        if (draft != null) {
            terminal.complain(draft.advice());
        }
        if (score.games() > 1) {
            terminal.out().print("\n" + score.summary() + "\n");
        }
        if (!complete) {
            terminal.complain("interrupted" + (count() > 0 ? " after " + tally : ""));
            return Status.UNKNOWN.exitCode();
        }
        if (count() == 0) {
            throw new UsageException("there are no levels in what was given");
        }
        if (count() > 1) {
            terminal.complain(tally.toString());
        }
        return tally.exitCode();
    }
}
