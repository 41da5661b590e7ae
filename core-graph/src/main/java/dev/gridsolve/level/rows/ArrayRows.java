package dev.gridsolve.level.rows;

import dev.gridsolve.grid.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a JSON or Java array of rows, or of floors of rows. A row is a string or an array of cells. */
public final class ArrayRows {
    private static final Pattern DECLARATION =
            Pattern.compile("[A-Za-z][\\w\\[\\]<>:. ]{0,200}+=\\s*+(?:new [\\w\\[\\] ]{1,40}+)?(?=[\\[{]|$)");

    /** Floors, rows, cells. */
    private static final int MAX_DEPTH = 3;

    private final ArrayScanner scanner;
    private final Alphabet alphabet;
    private final RawRows target = new RawRows();
    private final List<List<Line>> stringLists = new ArrayList<>();
    private int stringCount;

    private ArrayRows(ArrayScanner scanner, Alphabet alphabet) {
        this.scanner = scanner;
        this.alphabet = alphabet;
    }

    /** Where in the line an array starts, or -1 if the line is something else, such as a row with brackets as glyphs. */
    public static int opening(Line line, String text, Alphabet alphabet) {
        if (line.isBlank()) {
            return -1;
        }
        char first = line.text().charAt(line.start());
        if (isOpening(first)) {
            boolean hasValues = text.indexOf('"') >= 0 && !alphabet.isGlyph('"') && line.end() - line.start() == 1;
            return !alphabet.isGlyph(first) || hasValues || line.startsWith(first + "\"") ? line.start() : -1;
        }
        boolean declares = Character.isLetter(first)
                && line.text().indexOf('=') > 0
                && (line.text().indexOf('[') > 0 || line.text().indexOf('{') > 0)
                && !alphabet.isGlyph('[');
        Matcher declaration = declares ? DECLARATION.matcher(line.text()) : null;
        return declaration != null
                        && declaration.region(line.start(), line.end()).lookingAt()
                ? declaration.end()
                : -1;
    }

    public static RawRows read(String text, int start, Alphabet alphabet) {
        return new ArrayRows(new ArrayScanner(text, start), alphabet).read();
    }

    private RawRows read() {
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
        if (!stringLists.isEmpty()) {
            drawStrings();
        }
        return target;
    }

    private void array(int depth) {
        if (depth > MAX_DEPTH) {
            throw scanner.error("arrays nest too deeply; a level is an array of rows, or of floors of rows");
        }
        int opened = scanner.offset();
        char closing = scanner.peek() == '[' ? ']' : '}';
        scanner.take(scanner.peek());
        if (!isOpening(scanner.peek())) {
            values(depth, closing, opened);
            return;
        }
        int floors = target.floors().size();
        while (hasMore(closing, opened)) {
            if (!isOpening(scanner.peek())) {
                throw scanner.error("this should be an array, like those before it");
            }
            array(depth + 1);
            scanner.take(',');
        }
        target.endFloor();
        if (target.floors().size() > Math.max(1, floors)) {
            requireFloors(opened);
        }
    }

    private void values(int depth, char closing, int opened) {
        ArrayScanner first = scanner.copy();
        if (holdsStrings(depth, closing)) {
            List<Line> lines = new ArrayList<>();
            while (hasMore(closing, opened)) {
                lines.add(value(scanner));
                if (++stringCount > SizeLimits.MAX_LINES) {
                    throw new RowException(SizeLimits.TOO_TALL, scanner.offset());
                }
            }
            stringLists.add(lines);
            return;
        }
        byte[] cells = new byte[Math.max(16, target.width())];
        int width = 0;
        while (hasMore(closing, opened)) {
            if (width == Size.MAX_SIDE) {
                throw new RowException(SizeLimits.TOO_WIDE, scanner.offset());
            }
            cells = width < cells.length ? cells : Arrays.copyOf(cells, 2 * width);
            Line cell = value(scanner);
            cells[width++] = target.symbols().code(cell, 0, cell.text().length());
        }
        int count = width;
        target.mark(false, true);
        target.add(new RawRow(
                Arrays.copyOf(cells, width), column -> offset(first.copy(), Math.min(column, count - 1))));
    }

    /** Whether the values ahead are whole rows and not cells. The first list decides for all. */
    private boolean holdsStrings(int depth, char closing) {
        if (!stringLists.isEmpty() || !target.floors().isEmpty()) {
            return !stringLists.isEmpty();
        }
        ArrayScanner ahead = scanner.copy();
        int strings = 0;
        int cells = 0;
        for (; ArrayScanner.isQuote(ahead.peek()) && strings <= SizeLimits.MAX_LINES; strings++) {
            cells += alphabet.isCell(value(ahead).text()) ? 1 : 0;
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
                requireFloors(first.firstOffset());
                all.add(new Line(PlainRows.FLOOR_BREAK, first.offset(), 0));
            }
            all.addAll(lines);
        }
        target.read(all, true, alphabet);
    }

    private void requireFloors(int offset) {
        if (!alphabet.hasFloors()) {
            throw new RowException("this is a second grid, but a level of this game has one floor", offset);
        }
    }

    /** Passes the closing bracket if there is no more. */
    private boolean hasMore(char closing, int opened) {
        if (scanner.peek() == ArrayScanner.END) {
            throw new RowException("the closing " + closing + " of this array is missing", opened);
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

    private static int offset(ArrayScanner row, int column) {
        int offset = row.offset();
        for (int passed = 0; passed <= column; passed++) {
            offset = value(row).offset();
        }
        return offset;
    }

    private static boolean isOpening(char character) {
        return character == '[' || character == '{';
    }
}
