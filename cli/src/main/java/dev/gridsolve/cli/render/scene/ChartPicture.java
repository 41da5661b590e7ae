package dev.gridsolve.cli.render.scene;

import static dev.gridsolve.cli.render.draw.Outlines.box;

import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.render.Chart;
import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.draw.Canvas;
import dev.gridsolve.cli.render.draw.Picture;
import dev.gridsolve.cli.render.draw.TextStyle;
import dev.gridsolve.text.Words;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** Algorithms side by side: a row of bars for each, and the game's own curves. */
public final class ChartPicture {
    private static final int WIDTH = 900;
    private static final int ROW = 30;
    private static final int BAR = 14;
    private static final int NAME_WIDTH = 170;
    private static final int STATUS_WIDTH = 100;
    private static final int MEASURE_WIDTH = 210;
    private static final int FIGURE_WIDTH = 100;
    private static final TextStyle HEADING = TextStyle.bold(14, Palette.FAINT_INK);

    /** One column of bars, drawn for the entries that have the figure. */
    private record Measure(
            String name,
            Predicate<Chart.Entry> known,
            ToDoubleFunction<Chart.Entry> value,
            Function<Chart.Entry, String> figure) {}

    private ChartPicture() {}

    public static Picture of(Chart chart) {
        List<Chart.Entry> entries = chart.entries();
        PictureColumn column = new PictureColumn(WIDTH)
                .heading(chart.title(), "Shorter bars are better.")
                .add((entries.size() + 1) * ROW, canvas -> drawTable(canvas, entries, measures(chart.means())));
        CurveChart.of(entries).ifPresent(curves -> curves.addTo(column));
        return column.picture();
    }

    private static List<Measure> measures(boolean means) {
        Predicate<Chart.Entry> ran = entry -> !entry.time().isZero();
        return List.of(
                new Measure(
                        means ? "mean cost" : "cost",
                        entry -> entry.cost().isPresent(),
                        entry -> entry.cost().orElseThrow(),
                        entry -> means
                                ? Words.decimal(entry.cost().orElseThrow())
                                : Words.number(Math.round(entry.cost().orElseThrow()))),
                new Measure("states", ran, entry -> (double) entry.expanded(), entry -> Words.number(entry.expanded())),
                new Measure(
                        means ? "time a game" : "time",
                        ran,
                        entry -> (double) entry.time().toNanos(),
                        entry -> Words.time(entry.time())));
    }

    private static void drawTable(Canvas canvas, List<Chart.Entry> entries, List<Measure> measures) {
        canvas.text("algorithm", 0, ROW / 2.0, HEADING);
        canvas.text("status", NAME_WIDTH, ROW / 2.0, HEADING);
        for (int row = 0; row < entries.size(); row++) {
            Chart.Entry entry = entries.get(row);
            TextStyle name = TextStyle.bold(14, Palette.group(row));
            canvas.fill(box(0, (row + 1.0) * ROW, WIDTH, 1), Palette.RULE);
            canvas.text(name.fit(Terminal.printable(entry.algorithm()), NAME_WIDTH - 10), 0, middle(row), name);
            canvas.text(entry.status(), NAME_WIDTH, middle(row), PictureColumn.NOTE);
        }
        double left = NAME_WIDTH + STATUS_WIDTH;
        for (Measure measure : measures) {
            canvas.shifted(left, 0, shifted -> drawBars(shifted, entries, measure));
            left += MEASURE_WIDTH;
        }
    }

    private static void drawBars(Canvas canvas, List<Chart.Entry> entries, Measure measure) {
        canvas.text(measure.name(), 0, ROW / 2.0, HEADING);
        double largest = entries.stream()
                .filter(measure.known())
                .mapToDouble(measure.value())
                .reduce(Double.MIN_NORMAL, Math::max);
        for (int row = 0; row < entries.size(); row++) {
            Chart.Entry entry = entries.get(row);
            if (measure.known().test(entry)) {
                double share = measure.value().applyAsDouble(entry) / largest;
                double length = Math.max(1, Math.round(share * (MEASURE_WIDTH - FIGURE_WIDTH)));
                canvas.fill(box(0, middle(row) - BAR / 2.0, length, BAR, 2), Palette.group(row));
                canvas.text(measure.figure().apply(entry), length + 8, middle(row), PictureColumn.BODY);
            } else {
                canvas.text("–", 0, middle(row), PictureColumn.NOTE);
            }
        }
    }

    private static double middle(int row) {
        return (row + 1.5) * ROW;
    }
}
