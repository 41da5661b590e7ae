package dev.gridsolve.cli.render.draw;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;

/** Everything that is drawn, in any graphic output, is drawn through these methods. */
public interface Canvas {
    /** The side of the square in which a {@linkplain #stamp stamp} draws itself. */
    int STAMP_SIDE = 100;

    /** From one dash to the next, in line widths. */
    double DASH_GAP = 2.4;

    void fill(Shape shape, Colour colour);

    /** Draws a line with round ends and corners. */
    void stroke(Shape shape, double width, Colour colour);

    /** Draws a broken line; dashes of length 0 are dots. */
    void dashed(Shape shape, double width, double dash, Colour colour);

    /** Writes one line, with the middle of its capitals at {@code y}. */
    void text(String text, double x, double y, TextStyle style);

    void transformed(AffineTransform transform, Drawing drawing);

    /** Places a small drawing that recurs, by its centre. Equal stamps are drawn once and then copied. */
    void stamp(Drawing stamp, double x, double y, double side);

    /** Places an image at the origin, with each of its pixels a square of the given side. */
    void image(BufferedImage image, int pixelSide);

    default void shifted(double x, double y, Drawing drawing) {
        transformed(AffineTransform.getTranslateInstance(x, y), drawing);
    }
}
