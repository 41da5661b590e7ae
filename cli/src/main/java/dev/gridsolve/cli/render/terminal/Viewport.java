package dev.gridsolve.cli.render.terminal;

import dev.gridsolve.cli.render.film.Film;
import dev.gridsolve.cli.render.film.Playhead;
import dev.gridsolve.cli.render.film.Sheet;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import java.util.ArrayList;
import java.util.List;

/** As much of a film as a terminal holds: its title, the part of the board where the action is, and its status. */
final class Viewport {
    private static final int TEXT_ROWS = 2;

    private final Film film;
    private final TextBoard board;
    private final int rows;
    private final int columns;
    private int top;
    private int left;

    Viewport(Film film, Size screen, boolean colour) {
        this.film = film;
        // The last column stays free: erasing the rest of a full line would take its last character too.
        int usable = Math.max(2, screen.width() - 1);
        board = new TextBoard(film.playthrough(), usable, colour);
        rows = Math.max(1, Math.min(board.sheet().rows(), screen.height() - TEXT_ROWS));
        columns = Math.min(board.sheet().columns(), usable / board.cellWidth());
    }

    List<String> lines(Playhead playhead) {
        Sheet sheet = board.sheet();
        Cell focus = playhead.frame().focus();
        top = follow(top, rows, sheet.rows(), sheet.row(focus));
        left = follow(left, columns, sheet.columns(), sheet.column(focus));
        board.show(playhead.standing(), playhead.frame().tick());
        List<String> lines = new ArrayList<>();
        lines.add(film.playthrough().story().title());
        for (int row = top; row < top + rows; row++) {
            lines.add(board.line(row, left, columns));
        }
        lines.add(film.status(playhead.number()));
        return lines;
    }

    /** Keeps still until the focus nears an edge, then centres on it. */
    private static int follow(int start, int visible, int total, int focus) {
        int margin = visible / 8;
        boolean inside = focus >= start + margin && focus < start + visible - margin;
        return inside ? start : Math.max(0, Math.min(focus - visible / 2, total - visible));
    }
}
