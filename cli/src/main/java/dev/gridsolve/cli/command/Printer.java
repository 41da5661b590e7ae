package dev.gridsolve.cli.command;

import dev.gridsolve.cli.format.LevelSource;
import dev.gridsolve.cli.format.translate.DraftLegend;
import dev.gridsolve.cli.io.Environment;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.report.Failure;
import dev.gridsolve.cli.report.Report;
import dev.gridsolve.cli.report.Score;
import dev.gridsolve.cli.report.Solution;
import dev.gridsolve.cli.report.Status;
import dev.gridsolve.cli.review.Annotations;
import dev.gridsolve.cli.review.Judgement;
import dev.gridsolve.text.Words;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Prints a run's reports, and closes it with a count and an exit code. */
final class Printer {
    enum Style {
        JSON,
        /** A page for each level. */
        PAGES,
        /** A page for each level that fails, and a line for the others. */
        FAILURES,
        /** A line for each level. */
        LINES
    }

    /** A level's report, its judgement if the command judges levels, and their text. */
    record Entry(LevelSource source, Report report, Optional<Judgement> judgement, String text) {}

    private final Terminal terminal;
    private final Environment environment;
    private final Style style;
    private final Map<Status, Long> counts = new EnumMap<>(Status.class);
    private final Score score = new Score();
    private long levels;
    private long failed;
    private int exitCode;
    /** Whether more than its status decided if some level passes. */
    private boolean hasStandard;

    private boolean pageWritten;
    private boolean lineWritten;

    /** One legend for all the maps that need one. */
    private @Nullable DraftLegend draft;

    Printer(Terminal terminal, Environment environment, Style style) {
        this.environment = environment;
        this.terminal = terminal;
        this.style = style;
    }

    /** Any thread can do this, unlike the printing. */
    Entry format(LevelSource source, Report report, Optional<Judgement> judgement) {
        boolean passes = judgement.isPresent() && judgement.get().findings().isEmpty();
        String text;
        if (style == Style.JSON) {
            text = (judgement.isPresent() ? judgement.get().describe(report.json()) : report.json()).toString();
        } else if (style == Style.LINES || (style == Style.FAILURES && passes)) {
            text = Terminal.printable(
                            report.line() + judgement.map(Judgement::clause).orElse("")) + "\n";
        } else {
            text = report.page(terminal.colour())
                    + judgement.map(Judgement::rows).orElse("");
        }
        return new Entry(source, report, judgement, text);
    }

    void print(Entry entry) {
        Status status = entry.report().status();
        int code = entry.judgement().map(Judgement::exitCode).orElse(status.exitCode());
        counts.merge(status, 1L, Long::sum);
        levels++;
        failed += code == 0 ? 0 : 1;
        exitCode = Math.max(exitCode, code);
        hasStandard |= entry.judgement().filter(Judgement::hasStandard).isPresent();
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

    private String tally() {
        StringJoiner line = new StringJoiner(", ", Words.count(levels, "level") + ": ", "");
        counts.forEach((status, count) -> line.add(Words.number(count) + " " + status));
        return line + (!hasStandard ? "" : failed == 0 ? "; all passed" : "; " + Words.number(failed) + " failed");
    }

    /** Returns the highest exit code of the levels, unless the run is not complete. */
    OptionalInt close(boolean complete) {
        if (draft != null) {
            terminal.complain(draft.advice());
        }
        if (score.games() > 1) {
            terminal.out().print("\n" + score.summary() + "\n");
        }
        if (!complete) {
            terminal.complain("interrupted" + (levels > 0 ? " after " + tally() : ""));
            return OptionalInt.empty();
        }
        if (levels == 0) {
            throw new UsageException(Request.NO_LEVELS);
        }
        if (levels > 1) {
            terminal.complain(tally());
        }
        return OptionalInt.of(exitCode);
    }
}
