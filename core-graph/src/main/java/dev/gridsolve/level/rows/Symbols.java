package dev.gridsolve.level.rows;

import dev.gridsolve.text.Words;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Gives a byte to each different thing that is written in a cell. An ASCII glyph is its own code unless that is taken,
 * so that a row of them is copied and not translated.
 */
public final class Symbols {
    public static final int CODES = 256;

    /** A cell with nothing in it, in a spreadsheet or an array. */
    public static final int EMPTY = 254;

    /** A cell that was never written, past the end of a short row or of a small floor. */
    public static final int MISSING = 255;

    private static final int ASCII = 128;
    private static final String[] GLYPHS = new String[ASCII];

    static {
        for (char glyph = 0; glyph < ASCII; glyph++) {
            GLYPHS[glyph] = String.valueOf(glyph);
        }
    }

    private boolean[] used = new boolean[CODES];
    private final Map<Integer, String> others = new HashMap<>();
    private final Map<String, Integer> otherCodes = new HashMap<>();

    /** Other symbols take the codes above ASCII, and then the free ones below this. */
    private int firstOwnCode;

    /** Whether a cell has the code. */
    public boolean isUsed(int code) {
        return used[code];
    }

    /** Whether a cell is that ASCII glyph. */
    public boolean isDrawn(int glyph) {
        return isOwnCode(glyph) && used[glyph];
    }

    /** What was written. An empty cell counts as a space, and a missing one as nothing. */
    public String symbol(int code) {
        return isOwnCode(code) ? GLYPHS[code] : others.getOrDefault(code, code == EMPTY ? " " : "");
    }

    /** Notes whether the finished grid has cells that are {@link #EMPTY} or {@link #MISSING}. */
    void findGaps(String cells) {
        used[EMPTY] = cells.indexOf(EMPTY) >= 0;
        used[MISSING] = cells.indexOf(MISSING) >= 0;
    }

    /** Takes the first so many ASCII glyphs for their own codes, unless it is too late for that. */
    boolean adopt(byte[] glyphs, int count) {
        if (firstOwnCode > 0) {
            return false;
        }
        // The length of a fresh table is known, which spares the loop its bounds checks.
        boolean[] seen = Arrays.copyOf(used, CODES);
        for (int i = 0; i < count; i++) {
            seen[glyphs[i] & 0xff] = true;
        }
        used = seen;
        return true;
    }

    /** The code of what the line has between two indexes. */
    byte code(Line line, int start, int end) {
        String text = line.text();
        if (end - start == 1 && isOwnCode(text.charAt(start))) {
            used[text.charAt(start)] = true;
            return (byte) text.charAt(start);
        }
        if (start == end) {
            return (byte) EMPTY;
        }
        int point = text.charAt(end - 1) == '0' ? end - 2 : end - 1;
        if (point > start && text.charAt(point) == '.' && Character.isDigit(text.charAt(point - 1))) {
            // Number libraries write 4 as "4.0" or "4.".
            return code(line, start, point);
        }
        return otherCodes
                .computeIfAbsent(text.substring(start, end), symbol -> add(symbol, line.offset() + start))
                .byteValue();
    }

    private int add(String symbol, int offset) {
        int code = ASCII + others.size();
        if (code >= EMPTY) {
            do {
                code = firstOwnCode++;
            } while (code < ASCII && used[code]);
            if (code == ASCII) {
                throw new RowException(
                        "the grid has over " + EMPTY + " different cells, such as " + Words.quote(symbol), offset);
            }
        }
        used[code] = true;
        others.put(code, symbol);
        return code;
    }

    private boolean isOwnCode(int glyph) {
        return glyph < ASCII && (glyph >= firstOwnCode || !others.containsKey(glyph));
    }
}
