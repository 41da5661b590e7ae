package dev.gridsolve.cli.render.scene;

import static dev.gridsolve.cli.render.draw.Outlines.box;
import static dev.gridsolve.cli.render.draw.Outlines.circle;
import static dev.gridsolve.cli.render.draw.Outlines.group;
import static dev.gridsolve.cli.render.draw.Outlines.line;
import static dev.gridsolve.cli.render.draw.Outlines.polygon;
import static java.util.stream.Collectors.averagingDouble;
import static java.util.stream.Collectors.groupingBy;

import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.render.Chart;
import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.draw.Canvas;
import dev.gridsolve.cli.render.draw.Colour;
import dev.gridsolve.cli.render.draw.Drawing;
import dev.gridsolve.cli.render.draw.TextStyle;
import dev.gridsolve.paint.Curve;
import java.awt.Shape;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A game's own chart, with a line for each algorithm. */
final class CurveChart {
    private static final int LEFT = 50;
    private static final int PLOT_WIDTH = 830;
    private static final int PLOT_HEIGHT = 340;
    private static final int AXIS_HEIGHT = 50;
    private static final int MAX_RULES = 6;
    private static final int MARKER_SIDE = 18;

    /** @param means by x */
    private record Series(String name, Marker marker, Map<Double, Double> means) {}

    /** From 0, in steps of 1, 2 or 5 times a power of ten. */
    private record Axis(BigDecimal step, int steps) {
        static Axis reaching(DoubleStream values) {
            double highest = values.filter(value -> value > 0).max().orElse(1);
            int power = (int) Math.floor(Math.log10(highest / MAX_RULES));
            BigDecimal step = IntStream.of(1, 2, 5, 10)
                    .mapToObj(digit -> BigDecimal.valueOf(digit, -power))
                    .filter(round -> highest / round.doubleValue() < MAX_RULES + 1)
                    .findFirst()
                    .orElseThrow();
            return new Axis(step, (int) Math.ceil(highest / step.doubleValue()));
        }

        double share(double value) {
            return value / step.doubleValue() / steps;
        }

        String label(int rule) {
            return step.multiply(BigDecimal.valueOf(rule)).stripTrailingZeros().toPlainString();
        }
    }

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

    private final Curve model;
    private final List<Series> series;
    private final Axis across;
    private final Axis up;

    private CurveChart(Curve model, List<Series> series) {
        this.model = model;
        this.series = series;
        across = Axis.reaching(
                series.stream().flatMap(one -> one.means().keySet().stream()).mapToDouble(x -> x));
        up = Axis.reaching(
                series.stream().flatMap(one -> one.means().values().stream()).mapToDouble(y -> y));
    }

    static Optional<CurveChart> of(List<Chart.Entry> entries) {
        List<Series> series = new ArrayList<>();
        for (int row = 0; row < entries.size(); row++) {
            Map<Double, Double> means = entries.get(row).curves().stream()
                    .flatMap(curve -> curve.points().stream())
                    .collect(groupingBy(Curve.Point::x, TreeMap::new, averagingDouble(Curve.Point::y)));
            if (!means.isEmpty()) {
                series.add(new Series(Terminal.printable(entries.get(row).algorithm()), new Marker(row), means));
            }
        }
        return entries.stream()
                .flatMap(entry -> entry.curves().stream())
                .findFirst()
                .map(model -> new CurveChart(model, series));
    }

    void addTo(PictureColumn column) {
        column.space(2 * PictureColumn.GAP)
                .text(Terminal.printable(model.title()), TextStyle.bold(16, Palette.INK), 1)
                .key(series.stream()
                        .map(one -> new Key.Entry(one.marker(), one.name()))
                        .toList())
                .space(PictureColumn.GAP)
                .add(PLOT_HEIGHT + AXIS_HEIGHT, canvas -> canvas.shifted(LEFT, 0, this::draw));
    }

    private void draw(Canvas canvas) {
        for (int rule = 0; rule <= up.steps(); rule++) {
            int y = PLOT_HEIGHT - PLOT_HEIGHT * rule / up.steps();
            canvas.fill(box(0, y, PLOT_WIDTH, 1), rule == 0 ? Palette.FAINT_INK : Palette.RULE);
            canvas.text(up.label(rule), -10, y, PictureColumn.NOTE.anchored(TextStyle.Anchor.END));
        }
        for (int rule = 0; rule <= across.steps(); rule++) {
            double x = (double) PLOT_WIDTH * rule / across.steps();
            canvas.text(across.label(rule), x, PLOT_HEIGHT + 18, PictureColumn.NOTE.centred());
        }
        canvas.text(Terminal.printable(model.axis()), PLOT_WIDTH / 2.0, PLOT_HEIGHT + 42, PictureColumn.NOTE.centred());
        series.forEach(one -> draw(canvas, one));
    }

    private void draw(Canvas canvas, Series one) {
        double[] places = one.means().entrySet().stream()
                .flatMapToDouble(mean -> DoubleStream.of(
                        PLOT_WIDTH * across.share(mean.getKey()), PLOT_HEIGHT * (1 - up.share(mean.getValue()))))
                .toArray();
        canvas.stroke(line(places), 2, one.marker().colour());
        for (int i = 0; i < places.length; i += 2) {
            canvas.stamp(one.marker(), places[i], places[i + 1], MARKER_SIDE);
        }
    }
}
