package dev.gridsolve.level.rows;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridsolve.grid.Size;
import org.jspecify.annotations.Nullable;

/**
 * A short cut for the usual level, whose text ends in a rectangle of ASCII glyphs. Its rows are closed up as they are,
 * where the general way makes several objects of each line. Both ways give the same level.
 */
public final class CleanGrid {
    /** Any of these could make a line something other than a row of cells side by side. */
    private static final String SYNTAX = "\n\t ,;:\"[{/`";

    private CleanGrid() {}

    /** The grid from its first line on, or null if the text is not of that form. */
    public static @Nullable SymbolGrid read(String text, Line first, Alphabet alphabet) {
        int offset = first.offset();
        int width = first.text().length();
        int length = text.length() - offset + (text.endsWith("\n") ? 0 : 1);
        int height = length / (width + 1);
        if (length % (width + 1) != 0
                || Math.max(width, height) > Size.MAX_SIDE
                || (alphabet.hasFloors() && width == PlainRows.FLOOR_BREAK.length())
                || text.indexOf(' ', offset) >= 0) {
            return null;
        }
        byte[] bytes = text.getBytes(UTF_8);
        if (bytes.length != text.length()) {
            return null;
        }
        for (int row = 0, at = offset; row < height; row++, at += width + 1) {
            if (at + width < bytes.length && bytes[at + width] != '\n') {
                return null;
            }
            System.arraycopy(bytes, at, bytes, row * width, width);
        }
        Symbols symbols = new Symbols();
        symbols.adopt(bytes, width * height);
        for (int i = 0; i < SYNTAX.length(); i++) {
            if (symbols.isDrawn(SYNTAX.charAt(i))) {
                return null;
            }
        }
        return new SymbolGrid(
                new Size(width, height),
                1,
                new String(bytes, 0, width * height, ISO_8859_1),
                symbols,
                false,
                cell -> offset + cell.row() * (width + 1) + cell.column());
    }
}
