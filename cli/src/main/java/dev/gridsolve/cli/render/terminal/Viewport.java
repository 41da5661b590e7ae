package dev.gridsolve.cli.render.terminal;

import dev.gridsolve.cli.render.film.Sheet;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import java.util.List;
import java.util.stream.IntStream;

/** The part of a board where the action is, when a terminal cannot hold all of it. */
final class Viewport {
    private int top;
    private int left;

    /** The last column stays free: erasing the rest of a full line would take its last character too. */
    static int usableWidth(Size screen) {
        return Math.max(2, screen.width() - 1);
    }

    /** At most as many lines, of as many characters, as the room has. */
    List<String> lines(TextBoard board, Cell focus, Size room) {
        Sheet sheet = board.sheet();
        int rows = Math.max(1, Math.min(sheet.rows(), room.height()));
        int columns = Math.min(sheet.columns(), room.width() / board.cellWidth());
        top = follow(top, rows, sheet.rows(), sheet.row(focus));
        left = follow(left, columns, sheet.columns(), sheet.column(focus));
        return IntStream.range(top, top + rows)
                .mapToObj(row -> board.line(row, left, columns))
                .toList();
    }

    /** Keeps still until the focus nears an edge, then centres on it. */
    private static int follow(int start, int visible, int total, int focus) {
        int margin = visible / 8;
        boolean inside = focus >= start + margin && focus < start + visible - margin;
        return Math.max(0, Math.min(inside ? start : focus - visible / 2, total - visible));
    }
}
