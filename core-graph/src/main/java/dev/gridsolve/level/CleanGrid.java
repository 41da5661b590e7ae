package dev.gridsolve.level;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridsolve.grid.Size;
import org.jspecify.annotations.Nullable;

/**
 * A short cut for the usual level, whose text ends in a rectangle of ASCII glyphs. Its rows are copied as they are,
 * where the general way makes several objects of each line. Both ways give the same level.
 */
final class CleanGrid {
    /** Any of these could make a line something other than a row of cells side by side. */
    private static final String SYNTAX = "\n\t ,;:\"[{/`";

    private CleanGrid() {}

    /**
     * The grid, or null if the text is not of that form.
     *
     * @param first the first line of the body, which is at {@code offset} in the text
     */
    static @Nullable Canvas read(String text, int offset, Line first, Vocabulary vocabulary) {
        int width = first.text().length();
        int length = text.length() - offset + (text.endsWith("\n") ? 0 : 1);
        int height = length / (width + 1);
        if (length % (width + 1) != 0
                || Math.max(width, height) > Size.MAX_SIDE
                || (vocabulary.notation().hasFloors() && width == PlainRows.FLOOR_BREAK.length())
                || text.indexOf(' ', offset) >= 0
                || Titles.isSuspect(first.text())) {
            return null;
        }
        byte[] bytes = text.getBytes(UTF_8);
        if (bytes.length != text.length()) {
            return null;
        }
        byte[] cells = new byte[width * height];
        for (int row = 0, at = offset; row < height; row++, at += width + 1) {
            if (at + width < bytes.length && bytes[at + width] != '\n') {
                return null;
            }
            System.arraycopy(bytes, at, cells, row * width, width);
        }
        Codes codes = vocabulary.codes(cells);
        boolean[] used = codes.used();
        for (int i = 0; i < SYNTAX.length(); i++) {
            if (used[SYNTAX.charAt(i)]) {
                return null;
            }
        }
        int line = first.number();
        return new Canvas(
                new Size(width, height),
                1,
                codes,
                used,
                new Symbols(),
                false,
                cell -> new Location(line + cell.row(), cell.column() + 1));
    }
}
