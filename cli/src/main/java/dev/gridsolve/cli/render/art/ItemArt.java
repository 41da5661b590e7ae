package dev.gridsolve.cli.render.art;

import static dev.gridsolve.cli.render.draw.Outlines.box;
import static dev.gridsolve.cli.render.draw.Outlines.circle;
import static dev.gridsolve.cli.render.draw.Outlines.group;
import static dev.gridsolve.cli.render.draw.Outlines.line;
import static dev.gridsolve.cli.render.draw.Outlines.oval;
import static dev.gridsolve.cli.render.draw.Outlines.polygon;
import static dev.gridsolve.cli.render.draw.Outlines.union;

import dev.gridsolve.cli.render.draw.Colour;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.grid.Size;
import dev.gridsolve.paint.Shape;
import java.awt.geom.Rectangle2D;

/** Things that are taken, pushed or thrown. */
final class ItemArt {
    private ItemArt() {}

    static void paint(Pen pen) {
        switch (pen.look().shape()) {
            // The bow is large, so that its letter can be read in a small cell.
            case KEY -> {
                pen.solid(union(circle(37, 50, 33), box(60, 42, 37, 15, 4), box(82, 50, 13, 24, 3)), pen.colour());
                if (pen.look().label().isEmpty()) {
                    pen.fill(circle(33, 50, 13), Palette.DARK_INK);
                }
                pen.label(37, 50, 62, Palette.DARK_INK);
            }
            case SMALL_KEY -> {
                pen.solid(
                        union(
                                circle(30, 50, 19),
                                box(40, 44, 48, 12, 4),
                                box(76, 50, 10, 20, 2),
                                box(60, 50, 10, 16, 2)),
                        pen.colour());
                pen.fill(circle(28, 50, 8), Palette.DARK_INK);
            }
            case LOCK -> {
                pen.stroke(box(31, 14, 38, 52, 19), 18, Palette.DARK_INK);
                pen.stroke(box(31, 14, 38, 52, 19), 10, pen.darker(0.25));
                pen.solid(box(16, 42, 68, 50, 9), pen.colour());
                pen.fill(union(circle(50, 61, 8), box(46, 62, 8, 19, 3)), Palette.DARK_INK);
            }
            case TREASURE -> {
                pen.solid(polygon(10, 38, 28, 16, 72, 16, 90, 38, 50, 88), pen.colour());
                pen.fill(polygon(10, 38, 28, 16, 72, 16, 90, 38), pen.lighter(0.45));
                pen.fill(polygon(34, 38, 50, 16, 66, 38), pen.lighter(0.8));
                pen.fill(polygon(66, 38, 90, 38, 50, 88), pen.darker(0.2));
            }
            case COIN -> {
                pen.solid(circle(50, 54, 29), pen.darker(0.2));
                pen.fill(circle(50, 54, 22), pen.colour());
                pen.fill(box(46, 41, 8, 26, 4), pen.lighter(0.7));
            }
            case BALL -> {
                Colour shade = pen.colour().towards(Palette.of(Shape.PLATFORM), 0.5);
                pen.solid(circle(50, 54, 42), shade);
                pen.fill(circle(46, 49, 35), pen.colour());
                pen.fill(union(circle(34, 44, 5), circle(56, 32, 4), circle(54, 62, 6)), shade.withOpacity(0.6));
            }
            case BOX -> crate(pen);
            case BLOCK -> block(pen);
            case GEM -> {
                pen.solid(polygon(50, 8, 84, 29, 84, 71, 50, 92, 16, 71, 16, 29), pen.darker(0.25));
                pen.fill(polygon(50, 8, 84, 29, 16, 71, 16, 29), pen.lighter(0.5));
                pen.fill(polygon(50, 21, 73, 35, 73, 65, 50, 79, 27, 65, 27, 35), pen.colour());
                pen.label(50, 50, 46, Palette.DARK_INK);
            }
            case CAR -> car(pen);
            case FOOD -> {
                pen.stroke(line(50, 34, 46, 14), 7, Palette.of(Shape.LADDER));
                pen.fill(union(oval(38, 58, 25, 30), oval(62, 58, 25, 30)), pen.colour());
                pen.fill(oval(65, 18, 14, 7), Palette.of(Shape.HEAD));
                pen.fill(oval(30, 50, 6, 10), pen.lighter(0.6));
            }
            case TOKEN -> {
                pen.solid(pen.inset(12, 38), pen.colour());
                pen.label(50, 50, 56, Palette.DARK_INK);
            }
            default -> {}
        }
    }

    private static void crate(Pen pen) {
        Colour edge = pen.darker(0.35);
        pen.solid(pen.inset(10, 8), pen.colour());
        Rectangle2D lid = pen.inset(21, 0).getBounds2D();
        pen.stroke(
                group(
                        lid,
                        line(lid.getMinX(), lid.getMinY(), lid.getMaxX(), lid.getMaxY()),
                        line(lid.getMaxX(), lid.getMinY(), lid.getMinX(), lid.getMaxY())),
                6,
                edge);
    }

    private static void block(Pen pen) {
        Rectangle2D top = pen.inset(10, 0).getBounds2D();
        pen.solid(pen.inset(8, 8), pen.darker(0.35));
        pen.fill(
                polygon(top.getMinX(), top.getMaxY(), top.getMinX(), top.getMinY(), top.getMaxX(), top.getMinY()),
                pen.lighter(0.4));
        pen.fill(pen.inset(20, 3), pen.colour());
        pen.label(50, 50, 52, Palette.DARK_INK);
    }

    /** Seen from above, with its label on the roof. */
    private static void car(Pen pen) {
        Size size = pen.icon().footprint();
        boolean upright = size.height() > size.width();
        Direction facing = pen.look().facing();
        boolean fits = facing != null && (size.width() == size.height() || upright == (facing.rowStep() != 0));
        double length = 100 * Math.max(size.width(), size.height()) - 14;
        double width = 100 * Math.min(size.width(), size.height()) - 28;
        double left = 50 - length / 2;
        double top = 50 - width / 2;
        pen.turned(facing != null && fits ? facing : upright ? Direction.DOWN : Direction.RIGHT, () -> {
            for (double axle : new double[] {0.12, 0.7}) {
                pen.fill(box(left + axle * length, top - 9, Math.min(36, 0.2 * length), width + 18, 6), Colour.BLACK);
            }
            pen.solid(box(left, top, length, width, 24), pen.colour());
            pen.fill(box(left + 0.17 * length, top + 8, 0.6 * length, width - 16, 16), pen.darker(0.72));
            pen.fill(box(left + 0.25 * length, top + 12, 0.38 * length, width - 24, 8), pen.lighter(0.2));
            pen.fill(
                    union(oval(left + length - 8, top + 18, 4, 8), oval(left + length - 8, top + width - 18, 4, 8)),
                    Palette.SNOW);
        });
        pen.label(upright ? 50 : 50 - 0.04 * length, upright ? 50 - 0.04 * length : 50, 46, Palette.DARK_INK);
    }
}
