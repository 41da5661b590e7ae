package dev.gridsolve.cli.render.terminal;

import dev.gridsolve.cli.render.film.Playthrough;
import dev.gridsolve.cli.render.play.Situation;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A game in progress as lines that fill the screen. The text takes a fixed height, so that the board keeps still. */
final class PlayLayout {
    private static final int HEADING_ROWS = 2;
    private static final int MESSAGE_ROWS = 3;
    /** The status, the messages and the keys. */
    private static final int FOOTING_ROWS = MESSAGE_ROWS + 2;

    /** Beside a board. With none, the list has all the room. */
    private static final int MENU_ROWS = 4;

    private final boolean colour;
    private final Viewport viewport = new Viewport();

    PlayLayout(boolean colour) {
        this.colour = colour;
    }

    List<String> lines(Situation now, Size screen) {
        int width = Viewport.usableWidth(screen);
        int room = Math.max(1, screen.height() - HEADING_ROWS - FOOTING_ROWS);
        List<String> lines =
                new ArrayList<>(List.of(now.story().title(), now.story().caption()));
        if (now.story().backdrop().hasGrid()) {
            int menuRows = now.choices().isEmpty() ? 0 : Math.min(MENU_ROWS, room / 2);
            lines.addAll(board(now, new Size(width, room - menuRows)));
            lines.addAll(menu(now, width, menuRows));
        } else {
            lines.addAll(menu(now, 0, room));
        }
        lines.add(now.status());
        lines.addAll(messages(now, width));
        lines.add(styled("2", now.keys() + " · q quit"));
        return lines.subList(0, Math.min(lines.size(), screen.height()));
    }

    private List<String> board(Situation now, Size room) {
        Playthrough playthrough = new Playthrough(now.story());
        TextBoard board = new TextBoard(playthrough, room.width(), colour);
        board.show(playthrough.figures(playthrough.closing()), playthrough.ticks());
        return viewport.lines(board, now.focus().orElse(new Cell(0, 0)), room);
    }

    /** As many choices to a row as fit the width, and the rows around the chosen one. */
    private List<String> menu(Situation now, int width, int rows) {
        int columnWidth =
                3 + now.choices().stream().mapToInt(String::length).max().orElse(0);
        int across = Math.max(1, width / columnWidth);
        int first = Math.max(0, now.chosen() / across - rows + 1) * across;
        List<String> lines = new ArrayList<>();
        for (int start = first; lines.size() < rows && (start < now.choices().size() || width > 0); start += across) {
            StringBuilder line = new StringBuilder();
            for (int i = start; i < Math.min(start + across, now.choices().size()); i++) {
                String choice = now.choices().get(i);
                line.append(i == now.chosen() ? styled("7", "> " + choice) : "  " + choice)
                        .append(" ".repeat(columnWidth - 2 - choice.length()));
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }

    private List<String> messages(Situation now, int width) {
        List<String> lines = new ArrayList<>();
        wrap(now.verdict(), width).forEach(line -> lines.add(styled(now.won() ? "1;32" : "1;31", line)));
        lines.addAll(wrap(now.news(), width));
        while (lines.size() < MESSAGE_ROWS) {
            lines.add("");
        }
        return lines.subList(0, MESSAGE_ROWS);
    }

    /** At spaces. A word that is longer than a line has one to itself. */
    private static List<String> wrap(String text, int width) {
        return Pattern.compile("\\S.{0," + (width - 1) + "}(?= |$)|\\S+")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private String styled(String style, String text) {
        return colour ? "\033[" + style + "m" + text + "\033[0m" : text;
    }
}
