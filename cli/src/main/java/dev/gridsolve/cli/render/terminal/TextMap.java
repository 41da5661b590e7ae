package dev.gridsolve.cli.render.terminal;

import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.render.film.Playthrough;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.level.Area;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.PlaceGraph;
import dev.gridsolve.text.Words;
import java.util.List;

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
        if (!grid.hasGrid()) {
            return grid.graph()
                    .map(graph -> outline(graph, playthrough.story()))
                    .orElse("");
        }
        if (grid.width() > MAX_COLUMNS || grid.floors() * grid.height() > MAX_ROWS) {
            String floors = grid.floors() > 1 ? " of " + grid.floors() + " floors" : "";
            return "(a " + new Size(grid.width(), grid.height()) + " map" + floors
                    + " is too large to print; --render draws it)\n";
        }
        TextBoard board = new TextBoard(playthrough, USUAL_COLUMNS, colour);
        board.show(playthrough.figures(playthrough.portrait()), playthrough.ticks());
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < board.sheet().rows(); row++) {
            text.append(board.line(row, 0, board.sheet().columns())).append('\n');
        }
        for (Area area : board.unnamedAreas()) {
            text.append(Terminal.printable(area.name()) + " begins at "
                    + new Cell(area.floor(), area.top(), area.left()) + "\n");
        }
        return text.toString();
    }

    private static String outline(PlaceGraph graph, Story story) {
        List<String> stranded = story.stranded().stream()
                .filter(cell -> cell.row() == 0)
                .map(story.backdrop()::place)
                .toList();
        return "(" + Words.count(graph.places().size(), "room") + " and "
                + Words.count(graph.links().size(), "door")
                + "; --render draws them)\n"
                + (stranded.isEmpty()
                        ? ""
                        : Terminal.printable("The player is left in " + Words.some(stranded)) + "\n");
    }
}
