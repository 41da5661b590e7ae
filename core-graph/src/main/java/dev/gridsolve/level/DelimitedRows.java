package dev.gridsolve.level;

import dev.gridsolve.grid.Size;
import dev.gridsolve.level.rows.SizeLimits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Reads rows whose cells have commas, semicolons or tabs between them, as spreadsheets export them. */
final class DelimitedRows {
    /** What {@link #separator} gives when the cells are not delimited. */
    static final char NONE = 0;

    private static final String SEPARATORS = ",;\t";

    /** Spreadsheets pad rows with empty cells, up to this many. */
    private static final int MAX_FIELDS = 4 * Size.MAX_SIDE + 1;

    private final char separator;
    private final Drawing drawing;
    private final List<List<Row>> floors = new ArrayList<>();

    private DelimitedRows(char separator, Drawing drawing) {
        this.separator = separator;
        this.drawing = drawing;
    }

    /** The character that most lines have between their cells: a space if the cells are words or long numbers. */
    static char separator(List<Line> lines, Vocabulary vocabulary) {
        for (int i = 0; i < SEPARATORS.length(); i++) {
            char separator = SEPARATORS.charAt(i);
            if (!vocabulary.isGlyph(separator) && separates(separator, lines, vocabulary)) {
                return separator;
            }
        }
        return hasLongCells(lines, vocabulary) ? ' ' : NONE;
    }

    /** The body, joined by those lines that start with a semicolon because their first cell is empty. */
    static List<Line> withRowsAmong(List<Line> body, List<Line> semicolonLines, Vocabulary vocabulary) {
        List<Line> joined = new ArrayList<>(body);
        List<Line> drawn = new ArrayList<>(body);
        drawn.removeIf(line -> line.text().indexOf(';') < 0 && Titles.hasWord(line.text()));
        if (!drawn.isEmpty() && separator(drawn, vocabulary) != ';') {
            return body;
        }
        for (Line line : semicolonLines) {
            // One semicolon and a space is how a comment starts, however short.
            boolean isRow = line.text().indexOf(';', line.start() + 1) >= 0 || !line.startsWith("; ");
            for (Fields fields = new Fields(line, ';'); isRow && fields.next(); ) {
                isRow = vocabulary.isCell(fields.text());
            }
            if (isRow) {
                joined.add(line);
            }
        }
        joined.sort(Comparator.comparingInt(Line::number));
        return joined;
    }

    static void read(List<Line> lines, char separator, Vocabulary vocabulary, Drawing drawing) {
        DelimitedRows reader = new DelimitedRows(separator, drawing);
        List<Row> floor = new ArrayList<>();
        long cells = 0;
        for (Line line : lines) {
            if (PlainRows.isFloorBreak(line, vocabulary)) {
                reader.addFloor(floor);
                floor = new ArrayList<>();
            } else {
                Row row = reader.split(line);
                floor.add(row);
                cells += usedWidth(row);
                if (cells > SizeLimits.MAX_CELLS) {
                    SizeLimits.excess(usedWidth(row), floor.size(), reader.floors.size() + 1L)
                            .ifPresent(problem -> {
                                throw new LevelException(problem, line.location());
                            });
                }
            }
        }
        reader.addFloor(floor);
        reader.draw();
    }

    private static boolean separates(char separator, List<Line> lines, Vocabulary vocabulary) {
        int with = 0;
        int without = 0;
        for (Line line : lines) {
            // Tabs before and after a row may be mere white space.
            int at = line.text().indexOf(separator, line.start());
            if (at >= 0 && at < line.end()) {
                with++;
            } else if (line.end() - line.start() > 2 && !PlainRows.isFloorBreak(line, vocabulary)) {
                without++;
            }
            if (without > with + 2) {
                return false;
            }
        }
        return with > without;
    }

    private static boolean hasLongCells(List<Line> lines, Vocabulary vocabulary) {
        boolean hasLongCell = false;
        for (Line line : lines) {
            if (PlainRows.isFloorBreak(line, vocabulary)) {
                continue;
            }
            int count = 0;
            for (Fields fields = new Fields(line, ' '); fields.next(); count++) {
                if (fields.end() - fields.start() > 1) {
                    if ((count == 0 && fields.end() == line.end()) || !vocabulary.isCell(fields.text())) {
                        return false;
                    }
                    hasLongCell |= fields.text().codePointCount(0, fields.text().length()) > 1;
                }
            }
        }
        return hasLongCell;
    }

    private Row split(Line line) {
        byte[] cells = new byte[Math.min(MAX_FIELDS, line.text().length() + 1)];
        int width = 0;
        for (Fields fields = new Fields(line, separator); fields.next(); ) {
            byte code = drawing.symbols().code(line, fields.start(), fields.end());
            if (width == cells.length || (width >= Size.MAX_SIDE && code != Symbols.EMPTY)) {
                throw new LevelException(SizeLimits.TOO_WIDE, line.locate(fields.start()));
            }
            cells[width++] = code;
        }
        char between = separator;
        return new Row(Arrays.copyOf(cells, width), column -> Fields.locate(line, between, column));
    }

    /** Empty rows after the last cell are no part of the grid. */
    private void addFloor(List<Row> rows) {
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
        for (List<Row> rows : floors) {
            for (Row row : rows) {
                left = usedWidth(row) == 0 ? left : Math.min(left, indexOfCell(row));
            }
        }
        boolean hasEmptyCells = false;
        for (List<Row> rows : floors) {
            hasEmptyCells |= hasEmptyCells(rows, left);
        }
        drawing.markCellsApart();
        if (hasEmptyCells) {
            drawing.markSpaces();
        }
        int margin = hasEmptyCells ? 0 : left;
        for (List<Row> rows : floors) {
            for (Row row : rows) {
                int width = usedWidth(row);
                if (width > 0 || hasEmptyCells) {
                    drawing.add(new Row(
                            Arrays.copyOfRange(row.cells(), margin, width), column -> row.locate(margin + column)));
                }
            }
            drawing.endFloor();
        }
    }

    private static boolean hasEmptyCells(List<Row> rows, int left) {
        Row widest = rows.stream()
                .max(Comparator.comparingInt(DelimitedRows::usedWidth))
                .orElseThrow();
        int width = usedWidth(widest);
        for (Row row : rows) {
            int used = usedWidth(row);
            // A row that stops early is short, unless it has the separators of a full one.
            if (used > 0 && used < width && row.width() >= widest.width()) {
                return true;
            }
            for (int column = left; column < used; column++) {
                if (row.cells()[column] == Symbols.EMPTY) {
                    return true;
                }
            }
        }
        return false;
    }

    private static int usedWidth(Row row) {
        int width = row.width();
        while (width > 0 && row.cells()[width - 1] == Symbols.EMPTY) {
            width--;
        }
        return width;
    }

    private static int indexOfCell(Row row) {
        int column = 0;
        while (row.cells()[column] == Symbols.EMPTY) {
            column++;
        }
        return column;
    }
}
