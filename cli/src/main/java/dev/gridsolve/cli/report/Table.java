package dev.gridsolve.cli.report;

import dev.gridsolve.cli.io.Terminal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Columns of text, lined up. */
public final class Table {
    private final String alignment;
    private final List<List<String>> rows = new ArrayList<>();

    /**
     * Starts a table.
     *
     * @param alignment a letter for each column, {@code l} for left or {@code r} for right
     */
    public Table(String alignment) {
        this.alignment = alignment;
    }

    public Table row(String... cells) {
        rows.add(Stream.of(cells).map(Terminal::printable).toList());
        return this;
    }

    @Override
    public String toString() {
        int[] widths = new int[alignment.length()];
        for (List<String> row : rows) {
            Arrays.setAll(
                    widths, column -> Math.max(widths[column], row.get(column).length()));
        }
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            StringJoiner line = new StringJoiner("  ");
            for (int column = 0; column < widths.length; column++) {
                String padding = " ".repeat(widths[column] - row.get(column).length());
                line.add(alignment.charAt(column) == 'r' ? padding + row.get(column) : row.get(column) + padding);
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }
}
