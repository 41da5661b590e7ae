package dev.gridsolve.cli.render.scene;

import static dev.gridsolve.cli.render.draw.Outlines.box;

import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.draw.Canvas;
import dev.gridsolve.cli.render.draw.TextStyle;
import dev.gridsolve.cli.render.film.Sheet;
import dev.gridsolve.level.Area;
import dev.gridsolve.level.Blueprint;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/** The names of floors and of a world's levels. They keep their size however small the cells are. */
public final class BoardLabels {
    private static final TextStyle STYLE = TextStyle.bold(13, Palette.INK);
    private static final int HEIGHT = 18;
    private static final int PADDING = 5;

    /**
     * A name by its top left corner.
     *
     * @param room the width that it may take
     */
    public record Name(String text, double x, double y, double room) {}

    private BoardLabels() {}

    public static List<Name> of(BoardLayout layout) {
        Blueprint grid = layout.grid();
        Sheet sheet = layout.sheet();
        double cell = layout.cell();
        List<Name> names = new ArrayList<>();
        for (int floor = 0; floor < grid.floors() && grid.floors() > 1; floor++) {
            double y = sheet.top(floor) * cell - Math.min(cell, HEIGHT + 2);
            names.add(new Name(Sheet.name(floor), sheet.left(floor) * cell, y, grid.width() * cell));
        }
        for (Area area : grid.areas()) {
            Rectangle2D bounds = layout.bounds(area);
            names.add(new Name(Terminal.printable(area.name()), bounds.getX(), bounds.getY(), bounds.getWidth()));
        }
        return names;
    }

    static void draw(Canvas canvas, BoardLayout layout) {
        for (Name name : of(layout)) {
            String text = STYLE.fit(name.text(), name.room() - 2 * PADDING);
            canvas.fill(
                    box(name.x(), name.y(), STYLE.width(text) + 2 * PADDING, HEIGHT), Palette.PAPER.withOpacity(0.8));
            canvas.text(text, name.x() + PADDING, name.y() + HEIGHT / 2.0, STYLE);
        }
    }
}
