package dev.gridsolve.cli.render.art;

import static dev.gridsolve.cli.render.draw.Outlines.box;
import static dev.gridsolve.cli.render.draw.Outlines.circle;
import static dev.gridsolve.cli.render.draw.Outlines.group;
import static dev.gridsolve.cli.render.draw.Outlines.line;
import static dev.gridsolve.cli.render.draw.Outlines.polygon;
import static dev.gridsolve.cli.render.draw.Outlines.union;

/** Cells that stay as they are. */
final class TerrainArt {
    private TerrainArt() {}

    static void paint(Pen pen) {
        switch (pen.look().shape()) {
            case FLOOR, SKY -> {
                if (pen.look().colour() >= 0) {
                    pen.tint(0.35);
                }
                pen.label(50, 50, 56, Palette.FAINT_INK);
            }
            case WALL -> {
                pen.fill(box(0, 0, 100, 100), pen.colour());
                pen.fill(box(0, 80, 100, 20), pen.darker(0.35));
                pen.label(50, 42, 56, pen.look().colour() >= 0 ? Palette.DARK_INK : Palette.INK);
            }
            case ROUGH -> {
                pen.tint(0.22);
                pen.fill(
                        union(circle(18, 20, 5), circle(82, 26, 4), circle(78, 82, 6), circle(20, 78, 4)),
                        pen.faint(0.5));
                pen.label(50, 50, 58, pen.lighter(0.3));
            }
            case TRAP -> {
                pen.tint(0.2);
                pen.fill(polygon(12, 80, 25, 34, 37, 72, 50, 18, 63, 72, 75, 34, 88, 80), pen.colour());
                pen.fill(box(10, 76, 80, 10, 4), pen.darker(0.3));
            }
            case GAS -> {
                pen.tint(0.16);
                pen.fill(
                        union(circle(30, 58, 18), circle(48, 42, 22), circle(70, 56, 19), circle(50, 62, 17)),
                        pen.faint(0.75));
                pen.fill(union(circle(78, 22, 6), circle(20, 26, 4)), pen.faint(0.75));
            }
            case ARROW -> {
                pen.tint(0.16);
                pen.facing(() -> pen.stroke(
                        group(line(24, 24, 48, 50, 24, 76), line(54, 24, 78, 50, 54, 76)), 11, pen.colour()));
            }
            case STAIRS_UP -> {
                pen.tint(0.2);
                pen.fill(polygon(10, 90, 10, 72, 37, 72, 37, 52, 63, 52, 63, 32, 90, 32, 90, 90), pen.colour());
                pen.fill(polygon(12, 42, 31, 12, 50, 42), Palette.SNOW);
            }
            case STAIRS_DOWN -> {
                pen.tint(0.2);
                pen.fill(polygon(90, 90, 90, 72, 63, 72, 63, 52, 37, 52, 37, 32, 10, 32, 10, 90), pen.colour());
                pen.fill(polygon(50, 14, 69, 44, 88, 14), Palette.SNOW);
            }
            case DOOR -> {
                pen.fill(box(2, 2, 96, 96, 8), pen.darker(0.5));
                pen.fill(union(circle(50, 46, 39), box(11, 46, 78, 52)), pen.colour());
                if (pen.look().label().isEmpty()) {
                    pen.fill(circle(72, 60, 7), Palette.DARK_INK);
                }
                pen.label(50, 57, 74, Palette.DARK_INK);
            }
            case TARGET -> {
                pen.stroke(circle(50, 50, 28), 8, pen.colour());
                if (pen.look().label().isEmpty()) {
                    pen.fill(circle(50, 50, 10), pen.colour());
                }
                pen.label(50, 50, 40, pen.colour());
            }
            case EXIT -> {
                pen.fill(box(4, 4, 92, 92, 16), pen.colour());
                pen.fill(box(28, 18, 54, 42), Palette.SNOW);
                for (int square = 0; square < 9; square += 2) {
                    int row = square / 3;
                    pen.fill(box(28 + square % 3 * 18, 18 + row * 14, 18, 14), Palette.DARK_INK);
                }
                pen.stroke(line(26, 18, 26, 84), 8, Palette.DARK_INK);
            }
            // Like ladders and ropes, it reaches just past the cell, so that no seam shows in a scaled picture.
            case PLATFORM -> {
                pen.fill(box(-1, 0, 102, 34), pen.colour());
                pen.fill(box(-1, 26, 102, 8), pen.darker(0.25));
                pen.fill(union(polygon(16, 33, 24, 52, 32, 33), polygon(64, 33, 70, 46, 76, 33)), pen.darker(0.25));
                pen.fill(box(-1, 0, 102, 12), Palette.SNOW);
            }
            case LADDER -> {
                for (int rung = 0; rung < 3; rung++) {
                    pen.fill(box(22, 12 + rung * 33.3, 56, 9), pen.darker(0.2));
                }
                pen.fill(union(box(16, -1, 10, 102), box(74, -1, 10, 102)), pen.colour());
            }
            case ROPE -> {
                pen.fill(box(-1, 10, 102, 10), pen.colour());
                for (int twist = 8; twist < 100; twist += 25) {
                    pen.stroke(line(twist, 19, twist + 8, 11), 3, pen.darker(0.4));
                }
            }
            case SPIKES -> {
                for (int spike = 0; spike < 3; spike++) {
                    double left = spike * 33.3;
                    pen.fill(polygon(left, 100, left + 16.7, 28, left + 33.3, 100), pen.colour());
                    pen.fill(polygon(left + 10.7, 54, left + 16.7, 28, left + 22.7, 54), Palette.DANGER);
                }
            }
            default -> {}
        }
    }
}
