package dev.gridsolve.cli.render.draw;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Draws on an image, for PNG, GIF and the window. */
public final class RasterCanvas implements Canvas {
    private record Stamp(Drawing drawing, int side) {}

    private final BufferedImage image;
    private final Graphics2D graphics;
    private final Map<Stamp, BufferedImage> stamps = new HashMap<>();

    /** An opaque canvas. */
    public RasterCanvas(int width, int height) {
        this(new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB));
    }

    private RasterCanvas(BufferedImage image) {
        this.image = image;
        graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    public static BufferedImage paint(Picture picture) {
        RasterCanvas canvas = new RasterCanvas(picture.width(), picture.height());
        picture.drawing().draw(canvas);
        return canvas.image;
    }

    /** A stamp by itself, on a transparent ground. */
    public static BufferedImage paint(Drawing stamp, int side) {
        RasterCanvas canvas = new RasterCanvas(new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB_PRE));
        double scale = (double) side / STAMP_SIDE;
        canvas.transformed(AffineTransform.getScaleInstance(scale, scale), stamp);
        return canvas.image;
    }

    /** The image as a file, in a format that {@link ImageIO} knows. */
    public static byte[] encode(BufferedImage image, String format) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, format, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** What has been drawn so far; not a copy. */
    public BufferedImage pixels() {
        return image;
    }

    @Override
    public void fill(Shape shape, Colour colour) {
        graphics.setColor(new Color(colour.argb(), true));
        graphics.fill(shape);
    }

    @Override
    public void stroke(Shape shape, double width, Colour colour) {
        graphics.setColor(new Color(colour.argb(), true));
        graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(shape);
    }

    @Override
    public void dashed(Shape shape, double width, double dash, Colour colour) {
        float[] pattern = {(float) dash, (float) (DASH_GAP * width)};
        graphics.setColor(new Color(colour.argb(), true));
        graphics.setStroke(
                new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, pattern, 0));
        graphics.draw(shape);
    }

    @Override
    public void text(String text, double x, double y, TextStyle style) {
        double left = switch (style.anchor()) {
            case START -> x;
            case MIDDLE -> x - style.width(text) / 2;
            case END -> x - style.width(text);
        };
        AffineTransform outer = graphics.getTransform();
        graphics.setColor(new Color(style.colour().argb(), true));
        graphics.translate(left, Math.rint(style.baseline(y)));
        graphics.scale(style.size(), style.size());
        text.codePoints().forEach(character -> {
            style.typeface().outline(character).ifPresentOrElse(graphics::fill, () -> borrow(character));
            graphics.translate(style.typeface().width(character), 0);
        });
        graphics.setTransform(outer);
    }

    @Override
    public void transformed(AffineTransform transform, Drawing drawing) {
        AffineTransform outer = graphics.getTransform();
        graphics.transform(transform);
        drawing.draw(this);
        graphics.setTransform(outer);
    }

    @Override
    public void stamp(Drawing stamp, double x, double y, double side) {
        int pixels = (int) Math.ceil(side);
        int left = (int) Math.round(x - side / 2);
        int top = (int) Math.round(y - side / 2);
        BufferedImage painted = stamps.computeIfAbsent(new Stamp(stamp, pixels), key -> paint(stamp, pixels));
        graphics.drawImage(painted, left, top, null);
    }

    @Override
    public void image(BufferedImage source, int pixelSide) {
        graphics.drawImage(source, 0, 0, source.getWidth() * pixelSide, source.getHeight() * pixelSide, null);
    }

    /** Draws a character that the bundled font lacks in the system's, or as a box on a system that has none. */
    private void borrow(int character) {
        try {
            graphics.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 1));
            graphics.drawString(Character.toString(character), 0, 0);
        } catch (RuntimeException | InternalError | LinkageError noFonts) {
            graphics.setStroke(new BasicStroke(0.06f));
            graphics.draw(Outlines.box(0.15, -0.7, 0.7, 0.7));
        }
    }
}
