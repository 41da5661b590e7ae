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

/** Paints one look at 100 units to a cell, centred on 50, 50. */
final class Pen {
    private static final double CENTRE = Canvas.STAMP_SIDE / 2.0;

    private final Canvas canvas;
    private final Icon icon;
    private boolean labelled;

    Pen(Canvas canvas, Icon icon) {
        this.canvas = canvas;
        this.icon = icon;
    }

    Icon icon() {
        return icon;
    }

    Look look() {
        return icon.look();
    }

    /** The footprint, less a margin all round. */
    Shape inset(double margin, double cornerRadius) {
        double width = Canvas.STAMP_SIDE * icon.footprint().width() - 2 * margin;
        double height = Canvas.STAMP_SIDE * icon.footprint().height() - 2 * margin;
        return box(CENTRE - width / 2, CENTRE - height / 2, width, height, cornerRadius);
    }

    Colour colour() {
        return Palette.of(look());
    }

    Colour darker(double share) {
        return colour().darker(share);
    }

    Colour lighter(double share) {
        return colour().lighter(share);
    }

    Colour faint(double opacity) {
        return colour().withOpacity(opacity);
    }

    void fill(Shape shape, Colour colour) {
        canvas.fill(shape, colour);
    }

    void stroke(Shape shape, double width, Colour colour) {
        canvas.stroke(shape, width, colour);
    }

    /** Washes the footprint with the look's colour. */
    void tint(double opacity) {
        fill(inset(3, 10), faint(opacity));
    }

    /** Fills with a dark rim, which sets a thing off from a route beneath it. */
    void solid(Shape shape, Colour colour) {
        canvas.stroke(shape, 8, Palette.DARK_INK);
        canvas.fill(shape, colour);
    }

    /** Turns artwork that points right to where the look faces. */
    void facing(Runnable artwork) {
        turned(Objects.requireNonNullElse(look().facing(), Direction.RIGHT), artwork);
    }

    void turned(Direction direction, Runnable artwork) {
        canvas.transformed(
                AffineTransform.getRotateInstance(direction.columnStep(), direction.rowStep(), CENTRE, CENTRE),
                turned -> artwork.run());
    }

    /** Writes the label here, made smaller if it is wider than its size. */
    void label(double x, double y, double size, Colour colour) {
        labelled = true;
        String label = look().label();
        if (!label.isEmpty()) {
            double fitted = size / Math.max(1, TextStyle.bold(1, colour).width(label));
            // Most small letters are lower than capitals, and would seem to sag.
            double lift = Character.isLowerCase(label.charAt(0)) ? 0.07 * fitted : 0;
            canvas.text(label, x, y - lift, TextStyle.bold(fitted, colour).centred());
        }
    }

    /** Puts a label for which the artwork had no place on a tag in the corner. */
    void finish() {
        if (!labelled && !look().label().isEmpty()) {
            fill(box(62, 58, 38, 42, 10), Palette.DARK_INK);
            label(81, 79, 40, Palette.WARNING);
        }
    }
}
