package dev.gridsolve.cli.render.scene;

import static dev.gridsolve.cli.render.draw.Outlines.box;
import static dev.gridsolve.cli.render.draw.Outlines.circle;
import static dev.gridsolve.cli.render.draw.Outlines.group;
import static dev.gridsolve.cli.render.draw.Outlines.line;
import static dev.gridsolve.cli.render.draw.Outlines.polygon;

import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.render.Chart;
import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.draw.Canvas;
import dev.gridsolve.cli.render.draw.Colour;
import dev.gridsolve.cli.render.draw.Drawing;
import dev.gridsolve.cli.render.draw.TextStyle;
import dev.gridsolve.cli.render.film.Growth;
import dev.gridsolve.text.Words;
import java.awt.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;

/** Moves per food against how full the board is: a curve for each algorithm. */
final class GrowthChart {
    private static final int LEFT = 50;
    private static final int PLOT_WIDTH = 830;
    private static final int PLOT_HEIGHT = 340;
    private static final int AXIS_HEIGHT = 50;
    private static final int MAX_RULES = 6;
    private static final int FULLNESS_RULES = 5;
    private static final int MARKER_SIDE = 18;

    private record Curve(String name, Marker marker, List<Growth.Point> points) {}

    /** Tells curves apart by form as well as by colour. They are hollow, so that equal curves do not hide each other. */
    private record Marker(int row) implements Drawing {
        Colour colour() {
            return Palette.group(row);
        }

        @Override
        public void draw(Canvas canvas) {
            Shape form = switch (row % 6) {
                case 0 -> circle(50, 50, 26);
                case 1 -> group(line(26, 26, 74, 74), line(74, 26, 26, 74));
                case 2 -> polygon(50, 20, 78, 68, 22, 68);
                case 3 -> box(28, 28, 44, 44);
                case 4 -> polygon(50, 18, 78, 50, 50, 82, 22, 50);
                default -> polygon(50, 80, 78, 32, 22, 32);
            };
            canvas.stroke(form, 10, colour());
        }
    }

    private final List<Curve> curves;
    private final long step;
    private final long top;

    private GrowthChart(List<Curve> curves) {
        this.curves = curves;
        double highest = curves.stream()
                .flatMap(curve -> curve.points().stream())
                .mapToDouble(Growth.Point::movesPerFood)
                .reduce(1, Math::max);
        step = roundStep(highest / MAX_RULES);
        top = step * (long) Math.ceil(highest / step);
    }

    static Optional<GrowthChart> of(List<Chart.Entry> entries) {
        List<Curve> curves = new ArrayList<>();
        for (int row = 0; row < entries.size(); row++) {
            List<Growth.Point> points = Growth.of(entries.get(row).games());
            if (!points.isEmpty()) {
                curves.add(new Curve(Terminal.printable(entries.get(row).algorithm()), new Marker(row), points));
            }
        }
        return curves.isEmpty() ? Optional.empty() : Optional.of(new GrowthChart(curves));
    }

    void addTo(Column column) {
        column.space(2 * Column.GAP)
                .text("Moves per food", TextStyle.bold(16, Palette.INK), 1)
                .key(curves.stream()
                        .map(curve -> new Key.Entry(curve.marker(), curve.name()))
                        .toList())
                .space(Column.GAP)
                .add(PLOT_HEIGHT + AXIS_HEIGHT, canvas -> canvas.shifted(LEFT, 0, this::draw));
    }

    private void draw(Canvas canvas) {
        drawAxes(canvas);
        curves.forEach(curve -> drawCurve(canvas, curve));
    }

    private void drawAxes(Canvas canvas) {
        for (long moves = 0; moves <= top; moves += step) {
            double y = (double) Math.round(y((double) moves));
            canvas.fill(box(0, y, PLOT_WIDTH, 1), moves == 0 ? Palette.FAINT_INK : Palette.RULE);
            canvas.text(Words.number(moves), -10, y, Column.NOTE.anchored(TextStyle.Anchor.END));
        }
        for (int rule = 0; rule <= FULLNESS_RULES; rule++) {
            double x = (double) PLOT_WIDTH * rule / FULLNESS_RULES;
            canvas.text(100 * rule / FULLNESS_RULES + "%", x, PLOT_HEIGHT + 18, Column.NOTE.centred());
        }
        canvas.text("how full the board is", PLOT_WIDTH / 2.0, PLOT_HEIGHT + 42, Column.NOTE.centred());
    }

    private void drawCurve(Canvas canvas, Curve curve) {
        double[] places = curve.points().stream()
                .flatMapToDouble(point -> DoubleStream.of(PLOT_WIDTH * point.fullness(), y(point.movesPerFood())))
                .toArray();
        canvas.stroke(line(places), 2, curve.marker().colour());
        for (int i = 0; i < places.length; i += 2) {
            canvas.stamp(curve.marker(), places[i], places[i + 1], MARKER_SIDE);
        }
    }

    private double y(double movesPerFood) {
        return PLOT_HEIGHT * (1 - movesPerFood / top);
    }

    /** The first of 1, 2, 5, 10, 20 and so on that is large enough. */
    private static long roundStep(double least) {
        for (long power = 1; ; power *= 10) {
            for (int digit : new int[] {1, 2, 5}) {
                if (digit * power >= least) {
                    return digit * power;
                }
            }
        }
    }
}
