package dev.gridsolve.cli.command;

import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.report.Report;

/** How a run's reports are printed. */
enum Style {
    JSON,
    /** A page for each level. */
    PAGES,
    /** A line for each level. */
    LINES;

    /** Formats a report. The work can be done by any thread, unlike the printing. */
    Printer.Entry format(Report report, boolean colour) {
        String text = switch (this) {
            case JSON -> report.json().toString();
            case PAGES -> report.page(colour);
            case LINES -> Terminal.printable(report.line()) + "\n";
        };
        return new Printer.Entry(report, text);
    }
}
