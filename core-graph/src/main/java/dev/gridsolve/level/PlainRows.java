package dev.gridsolve.level;

import dev.gridsolve.grid.Size;
import dev.gridsolve.level.rows.SizeLimits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads rows that have one glyph a cell, side by side or with single spaces between them. */
final class PlainRows {
    static final String FLOOR_BREAK = "---";

    private final Vocabulary vocabulary;
    private final Drawing drawing;
    private final List<Line> rows = new ArrayList<>();
    private final boolean exact;
    private final int indent;

    private PlainRows(List<Line> lines, boolean exact, Vocabulary vocabulary, Drawing drawing) {
        this.vocabulary = vocabulary;
        this.drawing = drawing;
        this.exact = exact;
        int least = Integer.MAX_VALUE;
        for (Line line : lines) {
            if (!line.isBlank() && !isFloorBreak(line, vocabulary)) {
                rows.add(line);
                least = Math.min(least, line.start());
            }
        }
        indent = exact ? 0 : least;
    }

    /**
     * Adds the lines to the drawing.
     *
     * @param exact whether they were in quotes, so that their spaces are all cells
     */
    static void read(List<Line> lines, boolean exact, Vocabulary vocabulary, Drawing drawing) {
        new PlainRows(lines, exact, vocabulary, drawing).read(lines);
    }

    static boolean isFloorBreak(Line line, Vocabulary vocabulary) {
        return vocabulary.notation().hasFloors()
                && (line.startsWith(FLOOR_BREAK) || line.startsWith('"' + FLOOR_BREAK))
                && line.bare().equals(FLOOR_BREAK);
    }

    private void read(List<Line> lines) {
        int step = hasSpacesBetweenCells() ? 2 : 1;
        if (step == 2) {
            drawing.markCellsApart();
        }
        if (hasBlankCells(step)) {
            drawing.markSpaces();
        }
        boolean floorStarted = false;
        int tabLines = 0;
        for (Line line : lines) {
            if (isFloorBreak(line, vocabulary)) {
                drawing.endFloor();
                floorStarted = false;
            } else if (end(line) == 0) {
                tabLines++;
            } else {
                int blanks = floorStarted && drawing.hasSpaces() ? line.blanksBefore() + tabLines : 0;
                for (int above = blanks; above > 0; above--) {
                    drawing.add(Row.blank(line.number() - above));
                }
                drawing.add(row(line, step));
                floorStarted = true;
                tabLines = 0;
            }
        }
    }

    private Row row(Line line, int step) {
        int end = end(line);
        if (line.text().codePointCount(indent, end) > step * Size.MAX_SIDE) {
            throw new LevelException(SizeLimits.TOO_WIDE, line.locate(indent + step * Size.MAX_SIDE));
        }
        byte[] cells = encode(line, end, step);
        int number = line.number();
        int first = line.column() + indent;
        return new Row(cells, column -> new Location(number, first + step * Math.min(column, cells.length)));
    }

    private byte[] encode(Line line, int end, int step) {
        byte[] cells = new byte[end - indent];
        int width = 0;
        for (int at = indent; at < end; ) {
            int next = at + Character.charCount(line.text().codePointAt(at));
            cells[width++] = drawing.symbols().code(line, at, next);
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
