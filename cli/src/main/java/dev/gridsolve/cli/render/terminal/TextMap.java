package dev.gridsolve.cli.render.terminal;

import dev.gridsolve.cli.render.film.FrameDiffer;
import dev.gridsolve.cli.render.film.Playthrough;
import dev.gridsolve.grid.Size;
import dev.gridsolve.level.Blueprint;

/** The level with its route, for plain output. */
public final class TextMap {
    /** Up to this many columns, a cell gets two. */
    private static final int USUAL_COLUMNS = 100;

    private static final int MAX_COLUMNS = 240;
    private static final int MAX_ROWS = 240;

    private TextMap() {}

    /** Whole lines, safe to print. */
    public static String draw(Playthrough playthrough, boolean colour) {
        Blueprint grid = playthrough.grid();
        if (grid.width() > MAX_COLUMNS || grid.floors() * grid.height() > MAX_ROWS) {
            String floors = grid.floors() > 1 ? " of " + grid.floors() + " floors" : "";
            return "(a " + new Size(grid.width(), grid.height()) + " map" + floors
                    + " is too large to print; --render draws it)\n";
        }
        TextBoard board = new TextBoard(playthrough, USUAL_COLUMNS, colour);
        board.show(FrameDiffer.portrait(playthrough), playthrough.ticks());
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < board.sheet().rows(); row++) {
            text.append(board.line(row, 0, board.sheet().columns())).append('\n');
        }
        return text.toString();
    }
}
