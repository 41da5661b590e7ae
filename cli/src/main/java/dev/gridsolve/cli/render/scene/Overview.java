package dev.gridsolve.cli.render.scene;

import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.draw.Canvas;
import dev.gridsolve.cli.render.draw.Colour;
import dev.gridsolve.cli.render.film.Sheet;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Terrain too large for artwork: a flat colour for each cell, averaged where cells share a pixel. */
final class Overview {
    private static final int CHANNEL_BITS = 21;
    private static final long CHANNEL_MASK = (1 << CHANNEL_BITS) - 1;

    private final Sheet sheet;
    private final Blueprint grid;
    private final int cellsPerPixel;
    private final byte[] codes;
    /** By code, with the channels spread apart so that a pixel's cells can be summed at once. */
    private final long[] colours;

    private Overview(Layout layout) {
        sheet = layout.sheet();
        grid = layout.grid();
        cellsPerPixel = (int) Math.max(1, Math.round(1 / layout.cell()));
        List<Colour> met = new ArrayList<>();
        codes = grid.translate(tile -> {
            met.add(flatColour(tile.terrain().look()));
            return met.size() - 1;
        });
        colours = met.stream().mapToLong(Overview::spread).toArray();
    }

    static void draw(Canvas canvas, Layout layout) {
        canvas.image(new Overview(layout).image(), (int) Math.max(1, layout.cell()));
    }

    private BufferedImage image() {
        int width = (sheet.columns() + cellsPerPixel - 1) / cellsPerPixel;
        int height = (sheet.rows() + cellsPerPixel - 1) / cellsPerPixel;
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        long[] sums = new long[width];
        int[] counts = new int[width];
        int[] pixels = new int[width];
        for (int y = 0; y < height; y++) {
            Arrays.fill(sums, 0);
            Arrays.fill(counts, 0);
            for (int row = y * cellsPerPixel; row < (y + 1) * cellsPerPixel; row++) {
                addRow(row, sums, counts);
            }
            Arrays.setAll(pixels, x -> counts[x] == 0 ? Palette.PAPER.argb() : mean(sums[x], counts[x]));
            image.getRaster().setDataElements(0, y, width, 1, pixels);
        }
        return image;
    }

    private void addRow(int row, long[] sums, int[] counts) {
        for (int left = 0; left < sheet.columns(); left += grid.width() + 1) {
            Cell first = sheet.cellAt(row, left);
            if (first != null) {
                int index = grid.index(first);
                for (int column = 0; column < grid.width(); column++) {
                    int x = (left + column) / cellsPerPixel;
                    sums[x] += colours[codes[index + column] & 0xff];
                    counts[x]++;
                }
            }
        }
    }

    private Colour flatColour(Look look) {
        boolean fillsItsCell = look.shape() == Shape.WALL
                || look.equals(grid.notation().ground().look());
        return fillsItsCell ? Palette.of(look) : Ground.colour(grid).towards(Palette.of(look), 0.5);
    }

    private static long spread(Colour colour) {
        return (long) colour.red() << (2 * CHANNEL_BITS) | (long) colour.green() << CHANNEL_BITS | colour.blue();
    }

    private static int mean(long sum, int count) {
        int red = (int) (sum >> (2 * CHANNEL_BITS)) / count;
        int green = (int) (sum >> CHANNEL_BITS & CHANNEL_MASK) / count;
        int blue = (int) (sum & CHANNEL_MASK) / count;
        return red << 16 | green << 8 | blue;
    }
}
