package dev.gridsolve.cli.render.scene;

import static dev.gridsolve.cli.render.draw.Outlines.box;

import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.draw.Canvas;
import dev.gridsolve.cli.render.draw.TextStyle;
import dev.gridsolve.cli.render.film.BoardFigure;
import dev.gridsolve.cli.render.film.NumberedEvent;
import dev.gridsolve.grid.Cell;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The numbers of events, each beside its cell where it hides least. */
final class Badges {
    /** Places around a cell, as steps across and down, the best first. */
    private static final int[][] PLACES = {{1, -1}, {-1, -1}, {1, 1}, {-1, 1}, {0, -1}, {0, 1}, {1, 0}, {-1, 0}};

    private static final double WIDTH_PER_DIGIT = 0.4;
    private static final int MAX_AVOIDED = 2000;

    private Badges() {}

    static void draw(Canvas canvas, BoardLayout layout, List<NumberedEvent> events, List<BoardFigure> figures) {
        double side = layout.iconSide();
        double height = Math.max(14, Math.min(19, 0.45 * side));
        List<Rectangle2D> taken = new ArrayList<>();
        Stream.concat(
                        events.stream().map(step -> step.event().at()),
                        figures.stream().limit(MAX_AVOIDED).map(BoardFigure::at))
                .distinct()
                .forEach(at -> taken.add(around(layout.x(at), layout.y(at), 0.75 * side, 0.75 * side)));
        for (NumberedEvent step : events) {
            Rectangle2D place = Stream.of(PLACES)
                    .map(offset -> place(layout, step, offset, height))
                    .min(Comparator.comparingDouble(candidate -> hidden(candidate, taken)))
                    .orElseThrow();
            taken.add(place);
            draw(canvas, step.number(), place.getCenterX(), place.getCenterY(), height);
        }
    }

    static void draw(Canvas canvas, int number, double x, double y, double height) {
        double width = width(number, height);
        Shape pill = box(x - width / 2, y - height / 2, width, height, height / 2);
        canvas.stroke(pill, 2, Palette.DARK_INK);
        canvas.fill(pill, Palette.INK);
        TextStyle digits = TextStyle.bold(0.72 * height, Palette.DARK_INK).centred();
        canvas.text(Integer.toString(number), x, y, digits);
    }

    private static Rectangle2D place(BoardLayout layout, NumberedEvent step, int[] offset, double height) {
        Cell at = step.event().at();
        double width = width(step.number(), height);
        double corner = 0.38 * layout.iconSide();
        double x = layout.x(at) + offset[0] * (corner + width / 2);
        double y = layout.y(at) + offset[1] * (corner + (offset[0] == 0 ? 0.5 : 0.15) * height);
        return around(x, y, width, height);
    }

    private static double hidden(Rectangle2D place, List<Rectangle2D> taken) {
        double area = 0;
        for (Rectangle2D other : taken) {
            if (place.intersects(other)) {
                Rectangle2D overlap = place.createIntersection(other);
                area += overlap.getWidth() * overlap.getHeight();
            }
        }
        return area;
    }

    private static Rectangle2D around(double x, double y, double width, double height) {
        return new Rectangle2D.Double(x - width / 2, y - height / 2, width, height);
    }

    private static double width(int number, double height) {
        return height * Math.max(1, WIDTH_PER_DIGIT * (Integer.toString(number).length() + 1));
    }
}
