package dev.gridsolve.level;

import dev.gridsolve.grid.Size;
import dev.gridsolve.level.rows.SizeLimits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a JSON or Java array of rows, or of floors of rows. A row is a string or an array of cells. */
final class ArrayRows {
    private static final Pattern DECLARATION =
            Pattern.compile("[A-Za-z][\\w\\[\\]<>:. ]{0,200}+=\\s*+(?:new [\\w\\[\\] ]{1,40}+)?(?=[\\[{]|$)");

    /** Floors, rows, cells. */
    private static final int MAX_DEPTH = 3;

    private final ArrayScanner scanner;
    private final Vocabulary vocabulary;
    private final Drawing drawing;
    private final List<List<Line>> stringLists = new ArrayList<>();
    private int stringCount;

    private ArrayRows(ArrayScanner scanner, Vocabulary vocabulary, Drawing drawing) {
        this.scanner = scanner;
        this.vocabulary = vocabulary;
        this.drawing = drawing;
    }

    /** Where in the line an array starts, or -1 if the line is something else, such as a row with brackets as glyphs. */
    static int opening(Line line, String text, Vocabulary vocabulary) {
        if (line.isBlank()) {
            return -1;
        }
        char first = line.text().charAt(line.start());
        if (isOpening(first)) {
            boolean hasValues = text.indexOf('"') >= 0 && !vocabulary.isGlyph('"') && line.end() - line.start() == 1;
            return !vocabulary.isGlyph(first) || hasValues || line.startsWith(first + "\"") ? line.start() : -1;
        }
        boolean declares = Character.isLetter(first)
                && line.text().indexOf('=') > 0
                && (line.text().indexOf('[') > 0 || line.text().indexOf('{') > 0)
                && !vocabulary.isGlyph('[');
        Matcher declaration = declares ? DECLARATION.matcher(line.text()) : null;
        return declaration != null
                        && declaration.region(line.start(), line.end()).lookingAt()
                ? declaration.end()
                : -1;
    }

    static void read(ArrayScanner scanner, Vocabulary vocabulary, Drawing drawing) {
        new ArrayRows(scanner, vocabulary, drawing).read();
    }

    private void read() {
        if (!isOpening(scanner.peek())) {
            throw scanner.error("an array of rows starts with [ or {");
        }
        // Rows that were copied without the brackets round them all follow one another.
        int arrays = 0;
        do {
            array(1);
            arrays++;
            scanner.take(',');
        } while (isOpening(scanner.peek()));
        if (!scanner.isFinished()) {
            throw scanner.error("there is more after the array of rows; options go above it");
        }
        if (arrays == 1 && !stringLists.isEmpty() && stringLists.get(0).isEmpty()) {
            throw scanner.error("the array has no rows");
        }
        drawStrings();
    }

    private void array(int depth) {
        if (depth > MAX_DEPTH) {
            throw scanner.error("arrays nest too deeply; a level is an array of rows, or of floors of rows");
        }
        Location opened = scanner.location();
        char closing = scanner.peek() == '[' ? ']' : '}';
        scanner.advance();
        if (!isOpening(scanner.peek())) {
            values(depth, closing, opened);
            return;
        }
        int floors = drawing.floors().size();
        while (hasMore(closing, opened)) {
            if (!isOpening(scanner.peek())) {
                throw scanner.error("this should be an array, like those before it");
            }
            array(depth + 1);
            scanner.take(',');
        }
        drawing.endFloor();
        if (drawing.floors().size() > Math.max(1, floors)) {
            requireFloors(opened);
        }
    }

    private void values(int depth, char closing, Location opened) {
        ArrayScanner first = scanner.copy();
        if (holdsStrings(depth, closing)) {
            List<Line> lines = new ArrayList<>();
            while (hasMore(closing, opened)) {
                lines.add(value(scanner));
                if (++stringCount > SizeLimits.MAX_LINES) {
                    throw new LevelException(SizeLimits.TOO_TALL, scanner.location());
                }
            }
            stringLists.add(lines);
            return;
        }
        byte[] cells = new byte[Math.max(16, drawing.size().width())];
        int width = 0;
        while (hasMore(closing, opened)) {
            if (width == Size.MAX_SIDE) {
                throw new LevelException(SizeLimits.TOO_WIDE, scanner.location());
            }
            cells = width < cells.length ? cells : Arrays.copyOf(cells, 2 * width);
            Line cell = value(scanner);
            cells[width++] = drawing.symbols().code(cell, 0, cell.text().length());
        }
        int count = width;
        drawing.markCellsApart();
        drawing.add(new Row(Arrays.copyOf(cells, width), column -> locate(first.copy(), Math.min(column, count - 1))));
    }

    /** Whether the values ahead are whole rows and not cells. The first list decides for all. */
    private boolean holdsStrings(int depth, char closing) {
        if (!stringLists.isEmpty() || !drawing.floors().isEmpty()) {
            return !stringLists.isEmpty();
        }
        ArrayScanner ahead = scanner.copy();
        int strings = 0;
        int cells = 0;
        for (; ArrayScanner.isQuote(ahead.peek()) && strings <= SizeLimits.MAX_LINES; strings++) {
            cells += vocabulary.isCell(value(ahead).text()) ? 1 : 0;
        }
        boolean isOnlyList = depth == 1 && ahead.take(closing) && ahead.isFinished();
        return isOnlyList || (2 * cells < strings && (strings > 1 || ahead.peek() == closing || depth == 1));
    }

    private void drawStrings() {
        boolean oneRowEach = stringLists.stream().allMatch(lines -> lines.size() <= 1);
        List<Line> all = new ArrayList<>();
        for (List<Line> lines : stringLists) {
            if (!oneRowEach && !all.isEmpty() && !lines.isEmpty()) {
                Line first = lines.get(0);
                requireFloors(first.location());
                all.add(new Line(PlainRows.FLOOR_BREAK, first.number(), first.column(), 0));
            }
            all.addAll(lines);
        }
        LevelText.draw(all, true, vocabulary, drawing);
    }

    private void requireFloors(Location location) {
        if (!vocabulary.notation().hasFloors()) {
            throw new LevelException("this is a second grid, but a level of this game has one floor", location);
        }
    }

    /** Passes the closing bracket if there is no more. */
    private boolean hasMore(char closing, Location opened) {
        if (scanner.peek() == ArrayScanner.END) {
            throw new LevelException("the closing " + closing + " of this array is missing", opened);
        }
        return !scanner.take(closing);
    }

    private static Line value(ArrayScanner scanner) {
        Line value = scanner.value();
        if (scanner.peek() == ':') {
            throw scanner.error("this is a JSON object; a level is an array of rows");
        }
        scanner.take(',');
        return value;
    }

    private static Location locate(ArrayScanner row, int column) {
        Location location = row.location();
        for (int passed = 0; passed <= column; passed++) {
            location = value(row).locate(0);
        }
        return location;
    }

    private static boolean isOpening(char character) {
        return character == '[' || character == '{';
    }
}
