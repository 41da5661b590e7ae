package dev.gridsolve.cli.render.draw;

import com.google.common.xml.XmlEscapers;
import dev.gridsolve.text.Values;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.image.BufferedImage;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;

/** Turns drawings into SVG elements, for SVG files and the web page. Stamps are shared by all that it has drawn. */
public final class SvgCanvas implements Canvas {
    /** Attributes that every element relies on, for the element that encloses them. */
    public static final String DEFAULTS = "stroke-linecap=\"round\" stroke-linejoin=\"round\""
            + " font-family=\"Roboto,'Helvetica Neue',Arial,sans-serif\"";

    /** By {@link PathIterator}'s segment types. */
    private static final String COMMANDS = "MLQCZ";

    private static final int[] COORDINATES = {2, 2, 4, 6, 0};

    private record Stamp(Drawing drawing, double side) {}

    private final Map<Stamp, String> ids = new HashMap<>();
    private final StringBuilder definitions = new StringBuilder();
    private StringBuilder out = new StringBuilder();

    /** A whole SVG file. */
    public static String document(Picture picture, String title) {
        SvgCanvas canvas = new SvgCanvas();
        String elements = canvas.elements(picture.drawing());
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"" + picture.width() + "\" height=\""
                + picture.height() + "\" viewBox=\"0 0 " + picture.width() + " " + picture.height() + "\" " + DEFAULTS
                + ">\n<title>" + escape(title) + "</title>\n" + canvas.definitions() + elements + "</svg>\n";
    }

    public String elements(Drawing drawing) {
        StringBuilder outer = out;
        out = new StringBuilder();
        drawing.draw(this);
        String elements = out.toString();
        out = outer;
        return elements;
    }

    /** The id of a stamp's definition, which is centred on the origin. */
    public String define(Drawing stamp, double side) {
        Stamp key = new Stamp(stamp, side);
        String id = ids.get(key);
        if (id == null) {
            id = "s" + ids.size();
            ids.put(key, id);
            double scale = side / STAMP_SIDE;
            String elements = elements(
                    canvas -> canvas.transformed(new AffineTransform(scale, 0, 0, scale, -side / 2, -side / 2), stamp));
            definitions.append("<g id=\"" + id + "\">" + elements + "</g>\n");
        }
        return id;
    }

    /** The stamps used so far. */
    public String definitions() {
        return "<defs>\n" + definitions + "</defs>\n";
    }

    @Override
    public void fill(Shape shape, Colour colour) {
        path(shape);
        paint("fill", colour);
        out.append("/>\n");
    }

    @Override
    public void stroke(Shape shape, double width, Colour colour) {
        path(shape);
        paint("stroke", colour);
        attribute("stroke-width", width);
        out.append(" fill=\"none\"/>\n");
    }

    @Override
    public void dashed(Shape shape, double width, double dash, Colour colour) {
        out.append("<g stroke-dasharray=\"" + number(dash) + " " + number(DASH_GAP * width) + "\">");
        stroke(shape, width, colour);
        out.append("</g>\n");
    }

    @Override
    public void text(String text, double x, double y, TextStyle style) {
        out.append("<text");
        attribute("x", x);
        attribute("y", style.baseline(y));
        attribute("font-size", style.size());
        attribute("font-weight", style.bold() ? "bold" : "normal");
        attribute("text-anchor", Values.spell(style.anchor()));
        if (text.length() > 1 && style.typeface().covers(text)) {
            // The reader may lack the font that the text was measured in.
            attribute("textLength", style.width(text));
            attribute("lengthAdjust", "spacingAndGlyphs");
        }
        paint("fill", style.colour());
        out.append('>').append(escape(text)).append("</text>\n");
    }

    @Override
    public void transformed(AffineTransform transform, Drawing drawing) {
        double[] matrix = new double[6];
        transform.getMatrix(matrix);
        out.append("<g transform=\"matrix(");
        numbers(matrix, matrix.length);
        out.append(")\">\n");
        drawing.draw(this);
        out.append("</g>\n");
    }

    @Override
    public void stamp(Drawing stamp, double x, double y, double side) {
        String id = define(stamp, side);
        out.append("<use");
        attribute("href", "#" + id);
        attribute("x", x);
        attribute("y", y);
        out.append("/>\n");
    }

    @Override
    public void image(BufferedImage image, int pixelSide) {
        out.append("<image style=\"image-rendering:pixelated\"");
        attribute("width", image.getWidth() * pixelSide);
        attribute("height", image.getHeight() * pixelSide);
        attribute(
                "href",
                "data:image/png;base64," + Base64.getEncoder().encodeToString(RasterCanvas.encode(image, "png")));
        out.append("/>\n");
    }

    private void path(Shape shape) {
        out.append("<path d=\"");
        double[] coordinates = new double[6];
        for (PathIterator segments = shape.getPathIterator(null); !segments.isDone(); segments.next()) {
            int type = segments.currentSegment(coordinates);
            out.append(COMMANDS.charAt(type));
            numbers(coordinates, COORDINATES[type]);
        }
        out.append('"');
    }

    private void paint(String name, Colour colour) {
        attribute(name, colour.hex());
        if (colour.opacity() < 1) {
            attribute("opacity", colour.opacity());
        }
    }

    private void attribute(String name, double value) {
        attribute(name, number(value));
    }

    private void attribute(String name, String value) {
        out.append(' ').append(name).append("=\"").append(value).append('"');
    }

    private void numbers(double[] values, int count) {
        for (int i = 0; i < count; i++) {
            out.append(i == 0 ? "" : " ").append(number(values[i]));
        }
    }

    private static String number(double value) {
        long hundredths = Math.round(value * 100);
        return hundredths % 100 == 0 ? Long.toString(hundredths / 100) : Double.toString(hundredths / 100.0);
    }

    private static String escape(String text) {
        return XmlEscapers.xmlContentEscaper().escape(text);
    }
}
