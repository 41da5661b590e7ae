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
        for (int y = 0; y < image.getHeight(); y++) {
            int[] channels = new int[3 * width];
            for (int row = y * cells; row < (y + 1) * cells; row++) {
                for (int column = 0; column < width * cells; column++) {
                    Cell cell = column < sheet.columns() ? sheet.cellAt(row, column) : null;
                    Colour colour = cell == null ? Palette.PAPER : colours.get(codes[grid.index(cell)] & 0xff);
                    int red = column / cells * 3;
                    channels[red] += colour.red();
                    channels[red + 1] += colour.green();
                    channels[red + 2] += colour.blue();
                }
            }
            Arrays.setAll(channels, i -> channels[i] / (cells * cells));
            image.getRaster().setPixels(0, y, width, 1, channels);
        }
        canvas.image(image, (int) Math.max(1, layout.cell()));
    }

    private static Colour flatColour(Blueprint grid, Look look) {
        boolean fillsItsCell = look.shape() == Shape.WALL
                || look.equals(grid.notation().ground().look());
        return fillsItsCell ? Palette.of(look) : Ground.colour(grid).towards(Palette.of(look), 0.5);
    }
}
