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
import dev.gridsolve.paint.Shape;

/** Things with eyes, and the long body behind a head. */
final class CreatureArt {
    private CreatureArt() {}

    static void paint(Pen pen) {
        switch (pen.look().shape()) {
            case PLAYER -> {
                pen.solid(union(box(20, 52, 60, 38, 18), oval(35, 90, 13, 7), oval(65, 90, 13, 7)), pen.colour());
                pen.solid(circle(50, 40, 30), Palette.SNOW);
                pen.fill(union(box(17, 20, 66, 11, 5), box(29, 5, 42, 24, 12)), pen.colour());
                eyes(pen, 46, 5, Palette.DARK_INK);
                pen.stroke(line(44, 59, 50, 61, 56, 59), 3, Palette.DARK_INK);
            }
            case GUARD -> {
                pen.solid(union(circle(50, 48, 35), box(15, 48, 70, 44, 8), box(43, 4, 14, 20, 6)), pen.colour());
                pen.fill(union(box(21, 36, 58, 24, 11), box(44, 50, 12, 42)), Palette.DARK_INK);
                eyes(pen, 48, 5.5, Palette.WARNING);
            }
            case ENEMY -> {
                pen.solid(union(polygon(18, 44, 16, 8, 44, 28), polygon(56, 28, 84, 8, 82, 44)), Palette.WARNING);
                pen.solid(union(box(12, 22, 76, 68, 30), oval(30, 90, 14, 7), oval(70, 90, 14, 7)), pen.colour());
                pen.fill(union(circle(36, 50, 11), circle(64, 50, 11)), Palette.SNOW);
                eyes(pen, 52, 5, Palette.DARK_INK);
                pen.stroke(
                        group(line(24, 36, 45, 44), line(76, 36, 55, 44), line(40, 74, 60, 74)), 6, Palette.DARK_INK);
            }
            case HEAD -> head(pen);
            case SEGMENT -> segment(pen);
            default -> {}
        }
    }

    private static void head(Pen pen) {
        limbs(pen, pen.look().colour() >= 0 ? pen.colour() : Palette.of(Shape.SEGMENT));
        pen.facing(() -> {
            pen.stroke(group(line(84, 50, 92, 50, 97, 44), line(92, 50, 97, 56)), 4, Palette.DANGER);
            pen.fill(union(oval(44, 50, 38, 42), oval(58, 50, 31, 30)), pen.colour());
            pen.fill(union(circle(52, 30, 13), circle(52, 70, 13)), Palette.SNOW);
            pen.fill(union(circle(56, 31, 8), circle(56, 69, 8)), Palette.DARK_INK);
        });
    }

    /** A part with nothing behind it is the tail, and tapers. The mark on each part points to the head. */
    private static void segment(Pen pen) {
        if (pen.icon().joints() == 0) {
            pen.facing(
                    () -> pen.fill(union(polygon(22, 40, 101, 16, 101, 84, 22, 60), circle(24, 50, 10)), pen.colour()));
            return;
        }
        limbs(pen, pen.colour());
        pen.facing(() -> {
            pen.fill(union(circle(50, 50, 34), box(50, 16, 51, 68)), pen.colour());
            pen.stroke(line(46, 36, 60, 50, 46, 64), 8, pen.lighter(0.35));
        });
    }

    /** They reach just past the cell, so that no seam shows between two parts. */
    private static void limbs(Pen pen, Colour colour) {
        for (Direction side : Direction.ALL) {
            if (pen.icon().joins(side)) {
                pen.turned(side, () -> pen.fill(box(49, 16, 52, 68), colour));
            }
        }
    }

    private static void eyes(Pen pen, double height, double radius, Colour colour) {
        Direction gaze = pen.look().facing();
        double x = 50 + (gaze == null ? 0 : 7 * gaze.columnStep());
        double y = height + (gaze == null ? 0 : 4 * gaze.rowStep());
        pen.fill(union(circle(x - 12, y, radius), circle(x + 12, y, radius)), colour);
    }
}
