package dev.gridsolve.cli.render.scene;

import static dev.gridsolve.cli.render.draw.Outlines.box;
import static dev.gridsolve.cli.render.draw.Outlines.group;

import dev.gridsolve.cli.render.art.Icon;
import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.draw.Canvas;
import dev.gridsolve.cli.render.draw.Colour;
import dev.gridsolve.cli.render.draw.Drawing;
import dev.gridsolve.cli.render.film.Sheet;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.paint.Link;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.IntPredicate;

/** The terrain and its links, which a route is drawn over. */
public final class Ground implements Drawing {
    private static final Look PLAIN_WALL = Look.of(Shape.WALL);
    private static final int MIN_CELL_FOR_BRICKS = 24;

    private final BoardLayout layout;
    private final Blueprint grid;
    private final List<Link> links;

    private final double side;

    public Ground(BoardLayout layout, List<Link> links) {
        this.links = links;
        this.layout = layout;
        this.grid = layout.grid();

        this.side = layout.cell();
    }

    /** The colour of an empty cell. */
    static Colour colour(Blueprint grid) {
        return Palette.of(grid.notation().ground().look().shape() == Shape.SKY ? Shape.SKY : Shape.FLOOR);
    }

    @Override
    public void draw(Canvas canvas) {
        Sheet sheet = layout.sheet();
        if (!layout.isDetailed()) {
            Overview.draw(canvas, layout);
        }
        for (int floor = 0; floor < grid.floors() && layout.isDetailed(); floor++) {
            int number = floor;
            canvas.shifted(sheet.left(floor) * side, sheet.top(floor) * side, onFloor -> drawFloor(onFloor, number));
        }
        if (!grid.areas().isEmpty()) {
            drawAreas(canvas);
        }
        LinkLines.draw(canvas, layout, links);
        for (int index = 0; index < grid.cellCount() && layout.isDetailed(); index++) {
            Look look = grid.tile(index).terrain().look();
            if (!isPlain(look) && !Fixtures.covers(look)) {
                Cell cell = grid.cell(index);
                canvas.stamp(new Icon(look), layout.x(cell), layout.y(cell), side);
            }
        }
    }

    private static boolean isPlain(Look look) {
        Shape shape = look.shape();
        return (shape == Shape.FLOOR || shape == Shape.SKY || shape == Shape.WALL)
                && look.colour() < 0
                && look.label().isEmpty();
    }

    /** Frames each level of a world, and dims what lies between them. */
    private void drawAreas(Canvas canvas) {
        Path2D frames = group(grid.areas().stream().map(layout::bounds).toArray(Rectangle2D[]::new));
        Area between = new Area(box(0, 0, layout.width(), layout.height()));
        between.subtract(new Area(frames));
        canvas.fill(between, Palette.PAPER.withOpacity(0.85));
        canvas.stroke(frames, 1, Palette.FAINT_INK);
    }

    private Path2D gridLines() {
        Path2D lines = new Path2D.Double();
        for (int column = 1; column < grid.width(); column++) {
            lines.append(box(column * side, 0, 1, grid.height() * side), false);
        }
        for (int row = 1; row < grid.height(); row++) {
            lines.append(box(0, row * side, grid.width() * side, 1), false);
        }
        return lines;
    }

    /** Walls are drawn as one mass, lit from above. Seen from the side, they are capped with snow. */
    private void drawFloor(Canvas canvas, int floor) {
        canvas.fill(box(0, 0, grid.width() * side, grid.height() * side), colour(grid));
        canvas.fill(gridLines(), colour(grid).lighter(0.04));
        Colour stone = Palette.of(Shape.WALL);
        boolean sideOn = grid.notation().ground().look().shape() == Shape.SKY;
        int width = grid.width();
        int first = grid.index(new Cell(floor, 0, 0));
        int end = first + width * grid.height();
        IntPredicate wall = index -> index < first
                || index >= end
                || grid.tile(index).terrain().look().equals(PLAIN_WALL);
        double lip = Math.max(1, Math.round(side * (sideOn ? 0.12 : 0.06)));
        double face = Math.round(side * (sideOn ? 0.1 : 0.2));
        canvas.fill(strips(first, wall, 0, side), stone);
        if (side >= MIN_CELL_FOR_BRICKS) {
            canvas.fill(mortar(first, wall), stone.darker(0.14));
        }
        canvas.fill(
                strips(first, index -> wall.test(index) && !wall.test(index + width), side - face, face),
                stone.darker(0.35));
        canvas.fill(
                strips(first, index -> wall.test(index) && !wall.test(index - width), 0, lip),
                sideOn ? Palette.SNOW : stone.lighter(0.18));
    }

    /** Two courses of bricks to a cell. */
    private Path2D mortar(int firstCell, IntPredicate wall) {
        double half = Math.floor(side / 2);
        Path2D mortar = strips(firstCell, wall, 0, 1);
        mortar.append(strips(firstCell, wall, half, 1), false);
        for (int row = 0; row < grid.height(); row++) {
            for (int column = 0; column < grid.width(); column++) {
                if (wall.test(firstCell + row * grid.width() + column)) {
                    mortar.append(box(column * side + Math.floor(side / 4), row * side, 1, half), false);
                    mortar.append(box(column * side + Math.floor(3 * side / 4), row * side + half, 1, half), false);
                }
            }
        }
        return mortar;
    }

    /** One box for each run of a floor's cells that pass the test, covering a band of their height. */
    private Path2D strips(int firstCell, IntPredicate test, double top, double height) {
        Path2D strips = new Path2D.Double();
        for (int row = 0; row < grid.height(); row++) {
            int start = 0;
            for (int column = 0; column <= grid.width(); column++) {
                if (column == grid.width() || !test.test(firstCell + row * grid.width() + column)) {
                    if (start < column) {
                        strips.append(box(start * side, row * side + top, (column - start) * side, height), false);
                    }
                    start = column + 1;
                }
            }
        }
        return strips;
    }
}
