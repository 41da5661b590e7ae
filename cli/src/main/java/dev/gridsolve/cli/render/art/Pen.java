package dev.gridsolve.cli.render.art;

import static dev.gridsolve.cli.render.draw.Outlines.box;

import dev.gridsolve.cli.render.draw.Canvas;
import dev.gridsolve.cli.render.draw.Colour;
import dev.gridsolve.cli.render.draw.TextStyle;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.paint.Look;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.util.Objects;

/** Paints one look in a stamp's square, 100 units a side. */
final class Pen {
    private static final double CENTRE = Canvas.STAMP_SIDE / 2.0;

    private final Canvas canvas;
    private final Look look;
    private boolean labelled;

    Pen(Canvas canvas, Look look) {
        this.canvas = canvas;
        this.look = look;
    }

    Look look() {
        return look;
    }

    Colour colour() {
        return Palette.of(look);
    }

    void fill(Shape shape, Colour colour) {
        canvas.fill(shape, colour);
    }

    void stroke(Shape shape, double width, Colour colour) {
        canvas.stroke(shape, width, colour);
    }

    /** Washes the cell with the look's colour. */
    void tint(double opacity) {
        fill(box(3, 3, 94, 94, 10), colour().withOpacity(opacity));
    }

    /** Fills with a dark rim, which sets a thing off from a route beneath it. */
    void solid(Shape shape, Colour colour) {
        canvas.stroke(shape, 8, Palette.DARK_INK);
        canvas.fill(shape, colour);
    }

    /** Turns artwork that points right to where the look faces. */
    void facing(Runnable artwork) {
        turned(Objects.requireNonNullElse(look.facing(), Direction.RIGHT), artwork);
    }

    void turned(Direction direction, Runnable artwork) {
        canvas.transformed(
                AffineTransform.getRotateInstance(direction.columnStep(), direction.rowStep(), CENTRE, CENTRE),
                turned -> artwork.run());
    }

    /** Writes the label here, made smaller if it is wider than its size. */
    void label(double x, double y, double size, Colour colour) {
        labelled = true;
        String label = look.label();
        if (!label.isEmpty()) {
            double fitted = size / Math.max(1, TextStyle.bold(1, colour).width(label));
            // Most small letters are lower than capitals, and would seem to sag.
            double lift = Character.isLowerCase(label.charAt(0)) ? 0.07 * fitted : 0;
            canvas.text(label, x, y - lift, TextStyle.bold(fitted, colour).centred());
        }
    }

    /** Puts a label for which the artwork had no place on a tag in the corner. */
    void finish() {
        if (!labelled && !look.label().isEmpty()) {
            fill(box(62, 58, 38, 42, 10), Palette.DARK_INK);
            label(81, 79, 40, Palette.WARNING);
        }
    }
}
