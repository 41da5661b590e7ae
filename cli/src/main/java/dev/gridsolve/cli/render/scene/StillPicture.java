package dev.gridsolve.cli.render.scene;

import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.render.draw.Canvas;
import dev.gridsolve.cli.render.draw.Drawing;
import dev.gridsolve.cli.render.draw.Picture;
import dev.gridsolve.cli.render.film.BoardFigure;
import dev.gridsolve.cli.render.film.NumberedEvent;
import dev.gridsolve.cli.render.film.Playthrough;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.spi.Unreachable;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.List;

/** The still picture of a story: the board with its route, a key, and the numbered events. */
public final class StillPicture {
    private static final int MIN_WIDTH = 440;
    private static final int MAX_NUMBERED = 120;
    private static final int MAX_FINDINGS = 12;
    private static final int MAX_MOVE_LINES = 8;
    private static final int LIST_ROW = 24;
    private static final int LIST_INDENT = 32;
    private static final int LIST_BADGE = 18;

    private final Playthrough playthrough;
    private final BoardLayout layout;
    private final List<NumberedEvent> numbered;
    private final PictureColumn column;

    private StillPicture(Playthrough playthrough) {
        this.playthrough = playthrough;
        layout = BoardLayout.of(playthrough.grid());
        numbered = playthrough.events().stream().limit(MAX_NUMBERED).toList();
        column = new PictureColumn(Math.max(layout.width(), MIN_WIDTH));
    }

    public static Picture of(Story story) {
        return new StillPicture(new Playthrough(story)).compose();
    }

    /** One line for each of the first things out of reach, and one for the rest. */
    public static List<String> findings(Story story) {
        List<Unreachable> things = story.unreachable();
        List<String> lines = new ArrayList<>();
        for (Unreachable thing : things.subList(0, Math.min(things.size(), MAX_FINDINGS))) {
            lines.add(Terminal.printable(
                    thing.what() + " at " + story.backdrop().place(thing.at()) + " is out of reach: " + thing.why()));
        }
        if (things.size() > MAX_FINDINGS) {
            lines.add(more(things.size() - MAX_FINDINGS));
        }
        return lines;
    }

    private Picture compose() {
        column.heading(playthrough.story().title(), playthrough.story().caption())
                .centred(layout.width(), layout.height(), this::drawBoard)
                .space(PictureColumn.GAP)
                .key(Key.ofStill(playthrough));
        if (playthrough.tracks().isEmpty()
                && playthrough.ticks() > 0
                && !playthrough.grid().notation().hasChance()) {
            // With no hero there is no route to show them.
            column.text(
                    "Moves: " + Terminal.printable(playthrough.story().moves()), PictureColumn.BODY, MAX_MOVE_LINES);
        }
        listEvents();
        column.space(playthrough.story().unreachable().isEmpty() ? 0 : PictureColumn.GAP / 2);
        findings(playthrough.story()).forEach(line -> column.text(line, PictureColumn.BODY, 2));
        return column.picture();
    }

    private void drawBoard(Canvas canvas) {
        new Ground(layout, playthrough.story().links()).draw(canvas);
        playthrough.roamed().forEach((cell, shape) -> mark(canvas, new Mark.Roamed(shape), cell));
        playthrough.rolled().forEach(cell -> mark(canvas, Mark.ROLLED, cell));
        BoardLabels.draw(canvas, layout);
        new RouteLine(playthrough, layout).draw(canvas);
        new Fixtures(playthrough.story(), layout).draw(canvas);
        List<BoardFigure> figures = playthrough.figures(playthrough.portrait());
        for (BoardFigure figure : figures) {
            layout.stamp(canvas, figure);
        }
        Badges.draw(canvas, layout, numbered, figures);
    }

    private void mark(Canvas canvas, Drawing mark, Cell cell) {
        canvas.stamp(mark, layout.x(cell), layout.y(cell), layout.iconSide());
    }

    /** In as many columns as fit, read downwards. */
    private void listEvents() {
        if (numbered.isEmpty()) {
            return;
        }
        double widest = numbered.stream()
                .mapToDouble(step -> PictureColumn.BODY.width(step.text()))
                .max()
                .orElseThrow();
        double pitch = Math.min(column.width(), Math.ceil(widest) + 2 * LIST_INDENT);
        int across = (int) (column.width() / pitch);
        int rows = (numbered.size() + across - 1) / across;
        column.space(PictureColumn.GAP / 2).add(rows * LIST_ROW, canvas -> {
            for (int i = 0; i < numbered.size(); i++) {
                int place = i / rows;
                double y = (i % rows + 0.5) * LIST_ROW;
                String text = PictureColumn.BODY.fit(numbered.get(i).text(), pitch - LIST_INDENT);
                Badges.draw(canvas, numbered.get(i).number(), place * pitch + 11, y, LIST_BADGE);
                canvas.text(text, place * pitch + LIST_INDENT - 4, y, PictureColumn.BODY);
            }
        });
        if (playthrough.eventCount() > numbered.size()) {
            column.text(more(playthrough.eventCount() - numbered.size()), PictureColumn.NOTE, 1);
        }
    }

    private static String more(int count) {
        return "… and " + Words.number(count) + " more";
    }
}
