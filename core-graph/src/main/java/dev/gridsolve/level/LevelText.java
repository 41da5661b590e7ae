package dev.gridsolve.level;

import dev.gridsolve.level.rows.SizeLimits;
import java.util.List;
import java.util.Objects;

/**
 * Reads level text in three steps: an {@link Outline} of its lines, a {@link Drawing} of its rows in whichever way they
 * are written, and the tiles that an {@link Interpreter} gives them.
 */
final class LevelText {
    private static final char BYTE_ORDER_MARK = '\uFEFF';
    private static final char NO_BREAK_SPACE = '\u00A0';

    /** What a decoder leaves in place of bytes that are not UTF-8. */
    private static final char UNDECODED = '\uFFFD';

    private final String text;
    private final int firstLine;
    private final Vocabulary vocabulary;
    private final Outline outline;
    private final Options options;

    private LevelText(Notation notation, Excerpt level, List<Setting> overrides) {
        this.text = level.text();
        firstLine = level.line();
        Vocabulary glyphs = new Vocabulary(notation, List.of());
        overrides.forEach(glyphs::learn);
        outline = new Outline(level, glyphs);
        options = Options.of(notation.options(), outline.settings()).with(overrides);
        vocabulary = new Vocabulary(notation.defining(options.settings()), options.settings());
    }

    static Blueprint read(Notation notation, Excerpt level, List<Setting> overrides) {
        if (level.text().length() > SizeLimits.MAX_BYTES) {
            throw new LevelException(SizeLimits.tooLarge("the text"));
        }
        String text = normalise(level.text());
        if (text.indexOf('\0') >= 0) {
            throw notText(text, text.indexOf('\0'), level.line());
        }
        try {
            return new LevelText(notation, new Excerpt(level.title(), level.line(), text), overrides).read();
        } catch (LevelException e) {
            int undecoded = text.indexOf(UNDECODED);
            throw undecoded >= 0 && e.problem().indexOf(UNDECODED) >= 0 ? notText(text, undecoded, level.line()) : e;
        }
    }

    /**
     * Adds lines to a drawing, with their cells side by side or apart.
     *
     * @param exact whether they were in quotes, so that their spaces are all cells
     */
    static void draw(List<Line> lines, boolean exact, Vocabulary vocabulary, Drawing drawing) {
        char separator = DelimitedRows.separator(lines, vocabulary);
        if (separator == DelimitedRows.NONE) {
            PlainRows.read(lines, exact, vocabulary, drawing);
        } else {
            DelimitedRows.read(lines, separator, vocabulary, drawing);
        }
    }

    private Blueprint read() {
        Canvas clean = outline.cleanGrid();
        if (clean != null) {
            return interpret(clean, "");
        }
        List<Line> body = outline.body(vocabulary);
        Blueprint blueprint = outline.arrayStart() >= 0 ? readArray(body) : readLines(body);
        if (!blueprint.hasGrid() && !vocabulary.notation().isGridOptional()) {
            throw new LevelException(
                    text.isBlank() ? "the level is empty" : "the level has no grid", new Location(firstLine, 1));
        }
        return blueprint;
    }

    private Blueprint readArray(List<Line> above) {
        if (!above.isEmpty() && !Titles.isSuspect(above.get(0).bare())) {
            throw new LevelException(
                    "only a title, options and comments may stand above an array of rows",
                    above.get(0).location());
        }
        Drawing drawing = new Drawing();
        ArrayRows.read(new ArrayScanner(text, outline.arrayStart(), firstLine), vocabulary, drawing);
        return interpret(drawing, above.isEmpty() ? "" : above.get(0).bare());
    }

    private Blueprint readLines(List<Line> body) {
        Titles first = body.isEmpty() || outline.title() != null ? null : new Titles(body, vocabulary);
        if (first == null || !Titles.isSuspect(first.words()) || first.isSurelyARow()) {
            return interpret(draw(body), "");
        }
        Drawing rest;
        Blueprint below;
        try {
            rest = draw(first.rest());
            below = interpret(rest, first.words());
        } catch (LevelException e) {
            // The rest may need the first row to make sense. If it is wrong even so, its own fault is the one to name.
            if (Titles.hasWord(first.words())) {
                throw e;
            }
            return interpret(draw(body), "");
        }
        return first.isTitle(rest, below) ? below : interpret(draw(body), "");
    }

    private Drawing draw(List<Line> lines) {
        Drawing drawing = new Drawing();
        draw(lines, false, vocabulary, drawing);
        // Blank lines round a grid are part of it if they were typed out to its width.
        if (drawing.hasSpaces() && drawing.floors().size() == 1) {
            outline.spaceRows(lines.get(lines.size() - 1), 1)
                    .forEach(line -> drawing.pad(Row.blank(line.number()), false));
            outline.spaceRows(lines.get(0), -1).forEach(line -> drawing.pad(Row.blank(line.number()), true));
        }
        return drawing;
    }

    private Blueprint interpret(Drawing drawing, String bareTitle) {
        Canvas canvas = drawing.canvas(vocabulary);
        Blueprint blueprint = interpret(canvas, bareTitle);
        if (addSky(drawing, blueprint)) {
            return interpret(drawing.canvas(vocabulary), bareTitle);
        }
        if (canvas.used()[Byte.toUnsignedInt(Symbols.MISSING)] && !drawing.hasSpaces()) {
            ShortRows.requireSealed(drawing, blueprint);
        }
        return blueprint;
    }

    /** Editors strip a row of sky to an empty line. Above a ceiling, though, such a line is only layout. */
    private boolean addSky(Drawing drawing, Blueprint blueprint) {
        if (!drawing.hasSpaces()
                || drawing.hasCellsApart()
                || drawing.floors().size() != 1
                || outline.arrayStart() >= 0) {
            return false;
        }
        int top = drawing.floors().get(0).get(0).locate(0).line();
        int blanks = outline.blanksAbove(top);
        if (blanks == 0 || !ShortRows.isOpenAbove(blueprint)) {
            return false;
        }
        for (int above = 1; above <= blanks; above++) {
            drawing.pad(Row.blank(top - above), true);
        }
        return true;
    }

    private Blueprint interpret(Canvas canvas, String bareTitle) {
        return Interpreter.interpret(
                canvas, vocabulary, options, Objects.requireNonNullElse(outline.title(), bareTitle), outline.areas());
    }

    static String normalise(String written) {
        String text = !written.isEmpty() && written.charAt(0) == BYTE_ORDER_MARK ? written.substring(1) : written;
        if (text.indexOf('\r') >= 0) {
            text = text.replace("\r\n", "\n").replace('\r', '\n');
        }
        return text.indexOf(NO_BREAK_SPACE) < 0 ? text : text.replace(NO_BREAK_SPACE, ' ');
    }

    private static LevelException notText(String text, int index, int firstLine) {
        return new LevelException(
                "this is not UTF-8 text; it is a binary file, or was saved in another encoding",
                new ArrayScanner(text, index, firstLine).location());
    }
}
