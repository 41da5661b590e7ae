package dev.gridsolve.cli.command;

import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.report.Report;
import dev.gridsolve.cli.review.Judgement;
import java.util.Optional;

/** How a run's reports are printed. */
enum Style {
    JSON,
    /** A page for each level. */
    PAGES,
    /** A page for each level that fails, and a line for the others. */
    FAILURES,
    /** A line for each level. */
    LINES;

    /** Formats a report. The work can be done by any thread, unlike the printing. */
    Printer.Entry format(Report report, boolean colour) {
        String text = switch (this) {
            case JSON -> report.json().toString();
            case PAGES, FAILURES -> report.page(colour);
            case LINES -> Terminal.printable(report.line()) + "\n";
        };
        return new Printer.Entry(report, Optional.empty(), text);
    }

    /** The same, with whether it passes and where it does not. */
    Printer.Entry format(Judgement judgement, boolean colour) {
        Report report = judgement.report();
        String text;
        if (this == JSON) {
            text = judgement.describe(report.json()).toString();
        } else if (this == LINES || (this == FAILURES && judgement.findings().isEmpty())) {
            text = Terminal.printable(report.line() + judgement.clause()) + "\n";
        } else {
            text = report.page(colour) + judgement.rows();
        }
        return new Printer.Entry(report, Optional.of(judgement), text);
    }
}
