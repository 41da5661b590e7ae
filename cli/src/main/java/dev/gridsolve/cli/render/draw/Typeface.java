package dev.gridsolve.cli.render.draw;

import com.google.common.io.Resources;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.fontbox.ttf.GlyphData;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/**
 * A bundled font as outlines, measured in ems. Pictures are then the same on every machine, and need none of the font
 * libraries that servers often lack.
 */
final class Typeface {
    static final Typeface REGULAR = new Typeface("Roboto-Regular.ttf");
    static final Typeface BOLD = new Typeface("Roboto-Bold.ttf");

    /** Characters that the font lacks are mostly full-width ones. */
    private static final Glyph MISSING = new Glyph(Optional.empty(), 1);

    private record Glyph(Optional<Shape> outline, double width) {}

    private final TrueTypeFont font;
    private final Map<Integer, Glyph> glyphs = new HashMap<>();

    private Typeface(String file) {
        try (InputStream in = Resources.getResource(Typeface.class, "/com/formdev/flatlaf/fonts/roboto/" + file)
                .openStream()) {
            font = new TTFParser().parse(new RandomAccessReadBuffer(in.readAllBytes()));
            font.setEnableGsub(false);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    double width(String text) {
        return text.codePoints().mapToDouble(this::width).sum();
    }

    double width(int character) {
        return glyph(character).width();
    }

    boolean covers(String text) {
        return text.codePoints().allMatch(character -> outline(character).isPresent());
    }

    /** The character with its baseline's start at the origin, if the font has it. */
    Optional<Shape> outline(int character) {
        return glyph(character).outline();
    }

    private synchronized Glyph glyph(int character) {
        return glyphs.computeIfAbsent(character, this::read);
    }

    private Glyph read(int character) {
        try {
            int id = font.getUnicodeCmapLookup().getGlyphId(character);
            if (id == 0) {
                return MISSING;
            }
            double em = 1.0 / font.getUnitsPerEm();
            GlyphData data = font.getGlyph().getGlyph(id);
            Shape outline = new Path2D.Double(data.getPath(), AffineTransform.getScaleInstance(em, -em));
            return new Glyph(Optional.of(outline), font.getAdvanceWidth(id) * em);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
