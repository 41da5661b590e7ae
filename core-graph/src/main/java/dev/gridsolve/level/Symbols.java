package dev.gridsolve.level;

import dev.gridsolve.text.Words;
import java.util.HashMap;
import java.util.Map;

/**
 * Gives a byte to each different thing that is written in a cell. An ASCII glyph is its own code unless that is taken, so
 * that a clean grid is copied and not translated.
 */
final class Symbols {
    static final int CODES = 256;

    /** A cell with nothing in it, in a spreadsheet or an array. */
    static final byte EMPTY = (byte) 254;

    /** A cell that was never written, past the end of a short row or of a small floor. */
    static final byte MISSING = (byte) 255;

    static final int ASCII = 128;

    private static final int MAX_KINDS = Byte.toUnsignedInt(EMPTY);
    private static final String[] ASCII_GLYPHS = new String[ASCII];

    static {
        for (char glyph = 0; glyph < ASCII; glyph++) {
            ASCII_GLYPHS[glyph] = String.valueOf(glyph);
        }
    }

    private final Map<Integer, String> others = new HashMap<>();
    private final Map<String, Integer> otherCodes = new HashMap<>();
    private final boolean[] ownCodes = new boolean[ASCII];
    private int next = ASCII;

    /** The code of what the line has between two indexes. */
    byte code(Line line, int start, int end) {
        if (end - start == 1 && isOwnCode(line.text().charAt(start))) {
            ownCodes[line.text().charAt(start)] = true;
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
            while (next - MAX_KINDS >= 0 && next - MAX_KINDS < ASCII && ownCodes[next - MAX_KINDS]) {
                next++;
            }
            if (next == MAX_KINDS + ASCII) {
                throw new LevelException(
                        "the grid has over " + MAX_KINDS + " different cells, such as " + Words.quote(symbol),
                        line.locate(start));
            }
            code = next++ % MAX_KINDS;
            others.put(code, symbol);
            otherCodes.put(symbol, code);
        }
        return code.byteValue();
    }

    /** What was written, for any code but {@link #MISSING}. An empty cell counts as a space. */
    String symbol(int code) {
        return isOwnCode(code) ? ASCII_GLYPHS[code] : others.getOrDefault(code, " ");
    }

    boolean isOwnCode(int glyph) {
        return glyph < ASCII && (ownCodes[glyph] || glyph >= next - MAX_KINDS);
    }
}
