package dev.gridsolve.level.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridsolve.grid.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads rows that have one glyph a cell, side by side or with single spaces between them. */
public final class PlainRows {
    public static final String FLOOR_BREAK = "---";

    private final Alphabet alphabet;
    private final RawRows target;
    private final List<Line> rows = new ArrayList<>();
    private final boolean exact;
    private final int indent;

    PlainRows(List<Line> lines, boolean exact, Alphabet alphabet, RawRows target) {
        this.alphabet = alphabet;
        this.target = target;
        this.exact = exact;
        int least = Integer.MAX_VALUE;
        for (Line line : lines) {
            if (!line.isBlank() && !isFloorBreak(line, alphabet)) {
                rows.add(line);
                least = Math.min(least, line.start());
            }
        }
        indent = exact ? 0 : least;
    }

    public static boolean isFloorBreak(Line line, Alphabet alphabet) {
        return alphabet.hasFloors()
                && (line.startsWith(FLOOR_BREAK) || line.startsWith('"' + FLOOR_BREAK))
                && line.bare().equals(FLOOR_BREAK);
    }

    void read(List<Line> lines) {
        int step = hasSpacesBetweenCells() ? 2 : 1;
        target.mark(hasBlankCells(step), step == 2);
        boolean floorStarted = false;
        int tabLines = 0;
        for (Line line : lines) {
            if (isFloorBreak(line, alphabet)) {
                target.endFloor();
                floorStarted = false;
            } else if (end(line) == 0) {
                tabLines++;
            } else {
                int blanks = floorStarted && target.hasSpaces() ? line.blanksBefore() + tabLines : 0;
                for (int above = blanks; above > 0; above--) {
                    target.add(RawRow.blank(line.offset()));
                }
                target.add(row(line, step));
                floorStarted = true;
                tabLines = 0;
            }
        }
    }

    private RawRow row(Line line, int step) {
        int end = end(line);
        String glyphs = line.text().substring(indent, end);
        int first = line.offset() + indent;
        if (glyphs.codePointCount(0, glyphs.length()) > step * Size.MAX_SIDE) {
            throw new RowException(SizeLimits.TOO_WIDE, first + glyphs.offsetByCodePoints(0, step * Size.MAX_SIDE));
        }
        byte[] ascii = glyphs.getBytes(UTF_8);
        if (step == 1 && ascii.length == glyphs.length() && target.symbols().adopt(ascii, ascii.length)) {
            return new RawRow(ascii, column -> first + Math.min(column, ascii.length));
        }
        byte[] cells = encode(line, end, step);
        return new RawRow(
                cells,
                column -> first
                        + (column < cells.length ? glyphs.offsetByCodePoints(0, step * column) : glyphs.length()));
    }

    private byte[] encode(Line line, int end, int step) {
        byte[] cells = new byte[end - indent];
        int width = 0;
        for (int at = indent; at < end; ) {
            int next = at + Character.charCount(line.text().codePointAt(at));
            cells[width++] = target.symbols().code(line, at, next);
            at = next + step - 1;
        }
        return Arrays.copyOf(cells, width);
    }

    /**
     * Every second character is a space. That alone is also true of a sparse drawing such as "@   *", so either no cell
     * is blank, or one of several rows shows the spacing in full.
     */
    private boolean hasSpacesBetweenCells() {
        int fullRows = 0;
        int longestFull = 0;
        for (Line line : rows) {
            int end = line.end();
            int cells = 0;
            boolean full = true;
            for (int at = indent; at < end; at++, cells++) {
                full &= line.text().charAt(at) != ' ';
                at += Character.charCount(line.text().codePointAt(at));
                if (at < end && line.text().charAt(at) != ' ') {
                    return false;
                }
            }
            fullRows += full ? 1 : 0;
            longestFull = Math.max(longestFull, full ? cells : 0);
        }
        return longestFull >= (fullRows == rows.size() ? 2 : 3);
    }

    private boolean hasBlankCells(int step) {
        boolean sameLength = true;
        boolean sameEnd = true;
        for (Line line : rows) {
            int blank =
                    step == 1 ? line.text().indexOf(' ', indent) : line.text().indexOf("  ", indent);
            if (blank >= 0 && blank < end(line)) {
                return true;
            }
            sameLength &= line.text().length() == rows.get(0).text().length();
            sameEnd &= line.end() == rows.get(0).end();
        }
        // Spaces that only end rows are cells if they square the grid off.
        return sameLength && !sameEnd;
    }

    private int end(Line line) {
        return exact ? line.text().length() : line.end();
    }
}
