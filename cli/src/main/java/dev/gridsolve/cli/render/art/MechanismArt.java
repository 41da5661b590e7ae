package dev.gridsolve.cli.render.art;

import static dev.gridsolve.cli.render.draw.Outlines.box;
import static dev.gridsolve.cli.render.draw.Outlines.circle;
import static dev.gridsolve.cli.render.draw.Outlines.group;
import static dev.gridsolve.cli.render.draw.Outlines.line;
import static dev.gridsolve.cli.render.draw.Outlines.polygon;
import static dev.gridsolve.cli.render.draw.Outlines.union;

import dev.gridsolve.cli.render.draw.Colour;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.paint.Shape;

/** Switches, what they work, and floors that do something. */
final class MechanismArt {
    private static final Colour STEEL = Palette.of(Shape.LOCK);
    private static final Colour STONE = Palette.of(Shape.WALL);

    private MechanismArt() {}

    static void paint(Pen pen) {
        switch (pen.look().shape()) {
            case LEVER -> {
                double tip = pen.look().facing() == Direction.RIGHT ? 75 : 25;
                pen.stroke(line(50, 72, tip, 26), 17, Palette.DARK_INK);
                pen.stroke(line(50, 72, tip, 26), 9, STEEL);
                pen.solid(circle(tip, 24, 15), pen.colour());
                pen.solid(union(circle(50, 72, 17), box(18, 72, 64, 18, 5)), pen.darker(0.3));
            }
            case PLATE -> {
                pen.fill(box(9, 9, 82, 82, 14), pen.darker(0.65));
                pen.stroke(box(9, 9, 82, 82, 14), 5, pen.colour());
                pen.fill(box(24, 28, 52, 52, 8), pen.darker(0.35));
                pen.fill(box(24, 22, 52, 50, 8), pen.colour());
                pen.label(50, 47, 44, Palette.DARK_INK);
            }
            case GATE -> {
                pen.fill(box(4, 4, 92, 92), pen.darker(0.7));
                pen.stroke(group(line(10, 42, 90, 42), line(10, 70, 90, 70)), 7, pen.darker(0.25));
                pen.stroke(group(line(30, 12, 30, 92), line(50, 12, 50, 92), line(70, 12, 70, 92)), 9, pen.colour());
                gatePosts(pen);
            }
            case OPEN_GATE -> {
                pen.tint(0.12);
                for (int bar = 30; bar <= 70; bar += 20) {
                    pen.fill(polygon(bar - 5, 12, bar + 5, 12, bar, 30), pen.colour());
                }
                gatePosts(pen);
            }
            case TELEPORTER -> {
                pen.fill(circle(50, 50, 45), pen.darker(0.7));
                pen.stroke(circle(50, 50, 42), 8, pen.colour());
                if (pen.look().label().isEmpty()) {
                    pen.stroke(circle(50, 50, 26), 5, pen.faint(0.7));
                    pen.fill(circle(50, 50, 12), pen.lighter(0.6));
                }
                pen.label(50, 50, 52, pen.lighter(0.6));
            }
            case ICE -> {
                pen.fill(box(0, 0, 100, 100), pen.faint(0.38));
                pen.stroke(
                        group(line(16, 42, 42, 16), line(18, 62, 32, 48), line(62, 84, 84, 62)),
                        5,
                        pen.lighter(0.6).withOpacity(0.7));
            }
            case CONVEYOR -> {
                pen.facing(() -> {
                    pen.fill(box(0, 8, 100, 84), pen.darker(0.72));
                    pen.fill(union(box(0, 6, 100, 8), box(0, 86, 100, 8)), STONE.lighter(0.2));
                    pen.fill(union(polygon(10, 28, 42, 50, 10, 72), polygon(60, 28, 92, 50, 60, 72)), pen.colour());
                });
            }
            case PIT -> {
                pen.fill(polygon(6, 14, 36, 4, 70, 8, 94, 5, 97, 52, 92, 94, 54, 97, 8, 92, 3, 54), pen.colour());
                pen.fill(polygon(15, 32, 40, 24, 68, 28, 87, 24, 90, 54, 86, 88, 54, 91, 14, 86, 11, 56), Colour.BLACK);
            }
            case FIRE -> {
                pen.tint(0.22);
                pen.fill(
                        union(circle(50, 62, 29), polygon(21, 60, 24, 28, 38, 42, 52, 7, 66, 38, 75, 27, 79, 62)),
                        pen.colour());
                pen.fill(union(circle(50, 72, 15), polygon(36, 67, 51, 40, 64, 67)), Palette.WARNING.lighter(0.3));
            }
            case CRUMBLING -> {
                pen.fill(box(4, 4, 92, 92, 8), pen.faint(0.5));
                pen.stroke(
                        group(
                                line(34, 4, 44, 28, 36, 46, 54, 62, 48, 96),
                                line(4, 58, 20, 48, 36, 46),
                                line(54, 62, 76, 54, 96, 68),
                                line(44, 28, 68, 30, 80, 14)),
                        5,
                        Palette.DARK_INK);
            }
            case SPRING -> {
                pen.stroke(line(30, 92, 70, 82, 30, 72, 70, 62, 30, 52), 7, STEEL);
                pen.fill(box(18, 91, 64, 9, 3), STONE.lighter(0.2));
                pen.solid(box(12, 36, 76, 14, 6), pen.colour());
            }
            default -> {}
        }
    }

    private static void gatePosts(Pen pen) {
        pen.fill(union(box(2, 2, 13, 96, 3), box(85, 2, 13, 96, 3), box(2, 2, 96, 14, 3)), pen.colour());
    }
}
