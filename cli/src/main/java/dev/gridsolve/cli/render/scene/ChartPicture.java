package dev.gridsolve.cli.render.scene;

import static dev.gridsolve.cli.render.draw.Outlines.box;

import com.google.common.collect.Lists;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.render.Chart;
import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.draw.Canvas;
import dev.gridsolve.cli.render.draw.Picture;
import dev.gridsolve.cli.render.draw.TextStyle;
import java.util.List;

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

    private ChartPicture() {}

    public static Picture of(Chart chart) {
        List<Chart.Entry> entries = chart.entries();
        PictureColumn column = new PictureColumn(WIDTH)
                .heading(chart.title(), "Shorter bars are better.")
                .add((entries.size() + 1) * ROW, canvas -> drawTable(canvas, entries, chart.measures()));
        CurveChart.of(entries).ifPresent(curves -> curves.addTo(column));
        return column.picture();
    }

    private static void drawTable(Canvas canvas, List<Chart.Entry> entries, List<String> measures) {
        canvas.text("algorithm", 0, ROW / 2.0, HEADING);
        canvas.text("status", NAME_WIDTH, ROW / 2.0, HEADING);
        for (int row = 0; row < entries.size(); row++) {
            Chart.Entry entry = entries.get(row);
            TextStyle name = TextStyle.bold(14, Palette.group(row));
            canvas.fill(box(0, (row + 1.0) * ROW, WIDTH, 1), Palette.RULE);
            canvas.text(name.fit(Terminal.printable(entry.algorithm()), NAME_WIDTH - 10), 0, middle(row), name);
            canvas.text(entry.status(), NAME_WIDTH, middle(row), PictureColumn.NOTE);
        }
        for (int measure = 0; measure < measures.size(); measure++) {
            double left = NAME_WIDTH + STATUS_WIDTH + measure * MEASURE_WIDTH;
            canvas.text(measures.get(measure), left, ROW / 2.0, HEADING);
            drawBars(canvas, left, entries, measure);
        }
    }

    private static void drawBars(Canvas canvas, double left, List<Chart.Entry> entries, int measure) {
        List<Chart.Bar> bars = Lists.transform(entries, entry -> entry.bars().get(measure));
        double largest = bars.stream().mapToDouble(Chart.Bar::value).reduce(Double.MIN_NORMAL, Math::max);
        for (int row = 0; row < bars.size(); row++) {
            Chart.Bar bar = bars.get(row);
            if (bar.equals(Chart.Bar.UNKNOWN)) {
                canvas.text("–", left, middle(row), PictureColumn.NOTE);
            } else {
                double length = Math.max(1, Math.round(bar.value() / largest * (MEASURE_WIDTH - FIGURE_WIDTH)));
                canvas.fill(box(left, middle(row) - BAR / 2.0, length, BAR, 2), Palette.group(row));
                canvas.text(bar.text(), left + length + 8, middle(row), PictureColumn.BODY);
            }
        }
    }

    private static double middle(int row) {
        return (row + 1.5) * ROW;
    }
}
