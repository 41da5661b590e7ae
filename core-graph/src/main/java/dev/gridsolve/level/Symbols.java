package dev.gridsolve.level;

import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives a byte to each different thing that is written in a cell. An ASCII glyph is its own code, so that a row of them
 * is copied and not translated.
 */
final class Symbols {
    static final int CODES = 256;

    /** A cell with nothing in it, in a spreadsheet or an array. */
    static final byte EMPTY = (byte) 254;

    /** A cell that was never written, past the end of a short row or of a small floor. */
    static final byte MISSING = (byte) 255;

    static final int ASCII = 128;

    private static final int MAX_OTHERS = Byte.toUnsignedInt(EMPTY) - ASCII;
    private static final String[] ASCII_GLYPHS = new String[ASCII];

    static {
        for (char glyph = 0; glyph < ASCII; glyph++) {
            ASCII_GLYPHS[glyph] = String.valueOf(glyph);
        }
    }

    private final List<String> others = new ArrayList<>();
    private final Map<String, Integer> otherCodes = new HashMap<>();

    /** The code of what the line has between two indexes. */
    byte code(Line line, int start, int end) {
        if (end - start == 1 && line.text().charAt(start) < ASCII) {
            return (byte) line.text().charAt(start);
        }
        if (start == end) {
            return EMPTY;
        }
        int point = line.text().charAt(end - 1) == '0' ? end - 2 : end - 1;
        if (point > start
                && line.text().charAt(point) == '.'
                && Character.isDigit(line.text().charAt(point - 1))) {
            // Number libraries write 4 as "4.0" or "4.".
            return code(line, start, point);
        }
        String symbol = line.text().substring(start, end);
        Integer code = otherCodes.get(symbol);
        if (code == null) {
            if (others.size() == MAX_OTHERS) {
                throw new LevelException(
                        "the grid has over " + MAX_OTHERS + " different cells that are not ASCII glyphs, such as "
                                + Words.quote(symbol),
                        line.locate(start));
            }
            code = ASCII + others.size();
            others.add(symbol);
            otherCodes.put(symbol, code);
        }
        return code.byteValue();
    }

    /** What was written, for any code but {@link #MISSING}. An empty cell counts as a space. */
    String symbol(int code) {
        if (code < ASCII) {
            return ASCII_GLYPHS[code];
        }
        return (byte) code == EMPTY ? " " : others.get(code - ASCII);
    }
}
