package dev.gridsolve.level.rows;

import dev.gridsolve.grid.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Reads rows whose cells have commas, semicolons or tabs between them, as spreadsheets export them. */
public final class DelimitedRows {
    /** What {@link #separator} gives when the cells are not delimited. */
    public static final char NONE = 0;

    private static final byte EMPTY = (byte) Symbols.EMPTY;
    private static final String SEPARATORS = ",;\t";

    /** Spreadsheets pad rows with empty cells, up to this many. */
    private static final int MAX_FIELDS = 4 * Size.MAX_SIDE + 1;

    private final char separator;
    private final RawRows target;
    private final List<List<RawRow>> floors = new ArrayList<>();

    private DelimitedRows(char separator, RawRows target) {
        this.separator = separator;
        this.target = target;
    }

    /** The character that most lines have between their cells: a space if the cells are words or long numbers. */
    public static char separator(List<Line> lines, Alphabet alphabet) {
        for (int i = 0; i < SEPARATORS.length(); i++) {
            char separator = SEPARATORS.charAt(i);
            if (!alphabet.isGlyph(separator) && separates(separator, lines, alphabet)) {
                return separator;
            }
        }
        return hasLongCells(lines, alphabet) ? ' ' : NONE;
    }

    static void read(List<Line> lines, char separator, Alphabet alphabet, RawRows target) {
        DelimitedRows reader = new DelimitedRows(separator, target);
        List<RawRow> floor = new ArrayList<>();
        long cells = 0;
        for (Line line : lines) {
            if (PlainRows.isFloorBreak(line, alphabet)) {
                reader.addFloor(floor);
                floor = new ArrayList<>();
            } else {
                RawRow row = reader.split(line);
                floor.add(row);
                cells += usedWidth(row);
                if (cells > SizeLimits.MAX_CELLS) {
                    RawRows.check(usedWidth(row), floor.size(), reader.floors.size() + 1, row);
                }
            }
        }
        reader.addFloor(floor);
        reader.draw();
    }

    private static boolean separates(char separator, List<Line> lines, Alphabet alphabet) {
        int with = 0;
        int without = 0;
        for (Line line : lines) {
            // Tabs before and after a row may be mere white space.
            int at = line.text().indexOf(separator, line.start());
            if (at >= 0 && at < line.end()) {
                with++;
            } else if (line.end() - line.start() > 2 && !PlainRows.isFloorBreak(line, alphabet)) {
                without++;
            }
            if (without > with + 2) {
                return false;
            }
        }
        return with > without;
    }

    private static boolean hasLongCells(List<Line> lines, Alphabet alphabet) {
        boolean hasLongCell = false;
        for (Line line : lines) {
            if (PlainRows.isFloorBreak(line, alphabet)) {
                continue;
            }
            int count = 0;
            for (Fields fields = new Fields(line, ' '); fields.next(); count++) {
                if (fields.end() - fields.start() > 1) {
                    if ((count == 0 && fields.end() == line.end()) || !alphabet.isCell(fields.text())) {
                        return false;
                    }
                    hasLongCell |= fields.text().codePointCount(0, fields.text().length()) > 1;
                }
            }
        }
        return hasLongCell;
    }

    private RawRow split(Line line) {
        byte[] cells = new byte[Math.min(MAX_FIELDS, line.text().length() + 1)];
        int width = 0;
        for (Fields fields = new Fields(line, separator); fields.next(); ) {
            byte code = target.symbols().code(line, fields.start(), fields.end());
            if (width == cells.length || (width >= Size.MAX_SIDE && code != EMPTY)) {
                throw new RowException(SizeLimits.TOO_WIDE, line.offset() + fields.start());
            }
            cells[width++] = code;
        }
        char between = separator;
        return new RawRow(Arrays.copyOf(cells, width), column -> Fields.offset(line, between, column));
    }

    /** Empty rows after the last cell are no part of the grid. */
    private void addFloor(List<RawRow> rows) {
        int height = rows.size();
        while (height > 0 && usedWidth(rows.get(height - 1)) == 0) {
            height--;
        }
        if (height > 0) {
            floors.add(rows.subList(0, height));
        }
    }

    /** Empty cells are open ground if there are some among the others. If not, they are the sheet's margins. */
    private void draw() {
        int left = Integer.MAX_VALUE;
        for (List<RawRow> rows : floors) {
            for (RawRow row : rows) {
                left = usedWidth(row) == 0 ? left : Math.min(left, indexOfCell(row));
            }
        }
        boolean hasEmptyCells = false;
        for (List<RawRow> rows : floors) {
            hasEmptyCells |= hasEmptyCells(rows, left);
        }
        target.mark(hasEmptyCells, true);
        int margin = hasEmptyCells ? 0 : left;
        for (List<RawRow> rows : floors) {
            for (RawRow row : rows) {
                int width = usedWidth(row);
                if (width > 0 || hasEmptyCells) {
                    target.add(new RawRow(
                            Arrays.copyOfRange(row.cells(), margin, width), column -> row.offset(margin + column)));
                }
            }
            target.endFloor();
        }
    }

    private static boolean hasEmptyCells(List<RawRow> rows, int left) {
        RawRow widest = rows.stream()
                .max(Comparator.comparingInt(DelimitedRows::usedWidth))
                .orElseThrow();
        int width = usedWidth(widest);
        for (RawRow row : rows) {
            int used = usedWidth(row);
            // A row that stops early is short, unless it has the separators of a full one.
            if (used > 0 && used < width && row.width() >= widest.width()) {
                return true;
            }
            for (int column = left; column < used; column++) {
                if (row.cells()[column] == EMPTY) {
                    return true;
                }
            }
        }
        return false;
    }

    private static int usedWidth(RawRow row) {
        int width = row.width();
        while (width > 0 && row.cells()[width - 1] == EMPTY) {
            width--;
        }
        return width;
    }

    private static int indexOfCell(RawRow row) {
        int column = 0;
        while (row.cells()[column] == EMPTY) {
            column++;
        }
        return column;
    }
}
