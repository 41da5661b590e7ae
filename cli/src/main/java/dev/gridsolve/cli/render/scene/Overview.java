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
    private Overview() {}

    static void draw(Canvas canvas, BoardLayout layout) {
        Sheet sheet = layout.sheet();
        Blueprint grid = layout.grid();
        List<Colour> colours = new ArrayList<>();
        byte[] codes = grid.translate(tile -> {
            colours.add(flatColour(grid, tile.terrain().look()));
            return colours.size() - 1;
        });
        int cells = (int) Math.max(1, Math.round(1 / layout.cell()));
        int width = (sheet.columns() + cells - 1) / cells;
        BufferedImage image = new BufferedImage(width, (sheet.rows() + cells - 1) / cells, BufferedImage.TYPE_INT_RGB);
        Colour[] line = new Colour[width * cells];
        for (int y = 0; y < image.getHeight(); y++) {
            int[] channels = new int[3 * width];
            for (int row = y * cells; row < (y + 1) * cells; row++) {
                Arrays.fill(line, Palette.PAPER);
                for (int left = 0; left < sheet.columns(); left += grid.width() + 1) {
                    Cell first = sheet.cellAt(row, left);
                    for (int column = 0; first != null && column < grid.width(); column++) {
                        line[left + column] = colours.get(codes[grid.index(first) + column] & 0xff);
                    }
                }
                add(line, cells, channels);
            }
            Arrays.setAll(channels, i -> channels[i] / (cells * cells));
            image.getRaster().setPixels(0, y, width, 1, channels);
        }
        canvas.image(image, (int) Math.max(1, layout.cell()));
    }

    private static void add(Colour[] line, int cellsPerPixel, int[] channels) {
        for (int red = 0, cell = 0; red < channels.length; red += 3) {
            for (int end = cell + cellsPerPixel; cell < end; cell++) {
                channels[red] += line[cell].red();
                channels[red + 1] += line[cell].green();
                channels[red + 2] += line[cell].blue();
            }
        }
    }

    private static Colour flatColour(Blueprint grid, Look look) {
        boolean fillsItsCell = look.shape() == Shape.WALL
                || look.equals(grid.notation().ground().look());
        return fillsItsCell ? Palette.of(look) : Ground.colour(grid).towards(Palette.of(look), 0.5);
    }
}
