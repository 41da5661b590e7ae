package dev.gridsolve.level;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.rows.ArrayRows;
import dev.gridsolve.level.rows.Line;
import dev.gridsolve.level.rows.RawRows;
import dev.gridsolve.level.rows.RowException;
import dev.gridsolve.level.rows.SizeLimits;
import dev.gridsolve.level.rows.SymbolGrid;
import dev.gridsolve.level.rows.Symbols;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads level text in three steps: an {@link Outline} of its lines, its {@link RawRows} in whichever way they are
 * written, and the tiles that an {@link Interpreter} gives them.
 */
final class LevelText {
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final char NO_BREAK_SPACE = '\u00A0';

    /** What a decoder leaves in place of bytes that are not UTF-8. */
    private static final char UNDECODED = '\uFFFD';

    private static final String NOT_TEXT =
            "this is not UTF-8 text; it is a binary file, or was saved in another encoding";
    private static final int ANY_WIDTH = -1;

    private final Excerpt source;
    private final Vocabulary vocabulary;
    private final Outline outline;
    private final Options options;

    private LevelText(Notation notation, Excerpt source, List<Setting> overrides) {
        this.source = source;
        vocabulary = new Vocabulary(notation);
        notation.defaults().settings().forEach(vocabulary::learn);
        overrides.forEach(vocabulary::learn);
        outline = new Outline(source, vocabulary);
        options = notation.defaults().with(outline.settings).with(overrides);
        vocabulary.complete(options.settings());
    }

    static Blueprint read(Notation notation, Excerpt written, List<Setting> overrides) {
        if (written.text().length() > SizeLimits.MAX_BYTES) {
            throw new LevelException(SizeLimits.tooLarge("the text"));
        }
        String text = normalise(written.text());
        Excerpt source = new Excerpt(written.title(), written.line(), text);
        if (text.indexOf('\0') >= 0) {
            throw source.error(NOT_TEXT, text.indexOf('\0'));
        }
        try {
            return new LevelText(notation, source, overrides).read();
        } catch (LevelException | RowException e) {
            if (String.valueOf(e.getMessage()).indexOf(UNDECODED) >= 0 && text.indexOf(UNDECODED) >= 0) {
                throw source.error(NOT_TEXT, text.indexOf(UNDECODED));
            }
            throw e instanceof RowException fault ? source.error(String.valueOf(e.getMessage()), fault.offset()) : e;
        }
    }

    static String normalise(String written) {
        String text = written.startsWith(BYTE_ORDER_MARK) ? written.substring(1) : written;
        if (text.indexOf('\r') >= 0) {
            text = text.replace("\r\n", "\n").replace('\r', '\n');
        }
        return text.indexOf(NO_BREAK_SPACE) < 0 ? text : text.replace(NO_BREAK_SPACE, ' ');
    }

    private Blueprint read() {
        if (outline.cleanGrid != null) {
            return interpret(outline.cleanGrid, "");
        }
        List<Line> body = outline.body();
        Blueprint blueprint = outline.arrayStart >= 0 ? readArray(body) : readLines(body);
        if (!blueprint.hasGrid() && !vocabulary.notation().isGridOptional()) {
            throw source.error(source.text().isBlank() ? "the level is empty" : "the level has no grid", 0);
        }
        return blueprint;
    }

    private Blueprint readArray(List<Line> above) {
        String title = above.isEmpty() ? "" : above.get(0).bare();
        if (!above.isEmpty() && !Titles.isSuspect(title)) {
            throw source.error(
                    "only a title, options and comments may stand above an array of rows",
                    above.get(0).firstOffset());
        }
        return interpret(ArrayRows.read(source.text(), outline.arrayStart, vocabulary), title);
    }

    private Blueprint readLines(List<Line> body) {
        Titles first = body.isEmpty() || outline.title != null ? null : new Titles(body, vocabulary, source);
        if (first == null || !Titles.isSuspect(first.words()) || first.isSurelyARow()) {
            return readRows(body);
        }
        RawRows rest;
        Blueprint below;
        try {
            rest = RawRows.of(first.rest(), vocabulary);
            below = withSky(rest, first.rest(), body);
        } catch (LevelException | RowException e) {
            // The rest may need the first row to make sense. If it is wrong even so, its own fault is the one to name.
            if (Titles.hasWord(first.words())) {
                throw e;
            }
            return readRows(body);
        }
        return first.isTitle(rest, below) ? below : readRows(body);
    }

    private Blueprint readRows(List<Line> lines) {
        return withSky(RawRows.of(lines, vocabulary), lines, lines);
    }

    /**
     * Blank lines round a grid drawn with spaces are rows if they were typed out to its width. Editors strip a row of
     * sky to an empty line, so any above it count too, except over a ceiling and the one that sets a title apart.
     */
    private Blueprint withSky(RawRows rows, List<Line> lines, List<Line> body) {
        String title = lines.size() < body.size() ? body.get(0).bare() : "";
        if (!rows.hasSpaces() || rows.floors().size() != 1) {
            return interpret(rows, title);
        }
        String text = source.text();
        int top = text.lastIndexOf('\n', rows.floors().get(0).get(0).offset(0) - 1);
        Line first = lines.get(0);
        Line last = lines.get(lines.size() - 1);
        int typed = blankLines(first.offset() - 1, -1, first.text().length());
        rows.pad(typed, blankLines(last.endOffset(), 1, last.text().length()));
        Blueprint level = interpret(rows, title);
        int titleEnd = body.get(0).endOffset();
        boolean afterTitle = titleEnd <= top && text.substring(titleEnd, top).matches("[ \n]*");
        int stripped = blankLines(top, -1, ANY_WIDTH) - typed - (afterTitle ? 1 : 0);
        if (stripped <= 0 || rows.hasCellsApart() || !ShortRows.isOpenAbove(level)) {
            return level;
        }
        rows.pad(stripped, 0);
        return interpret(rows, title);
    }

    /** How many lines of so many spaces go on from a line end, upwards (step -1) or downwards (step 1). */
    private int blankLines(int lineEnd, int step, int width) {
        String text = source.text();
        int count = 0;
        for (int at = lineEnd + step, spaces = 0; lineEnd >= 0 && at >= -1 && at <= text.length(); at += step) {
            char next = at < 0 || at == text.length() ? '\n' : text.charAt(at);
            if (next == ' ') {
                spaces++;
            } else if (next == '\n' && (width == ANY_WIDTH || spaces == width)) {
                count++;
                spaces = 0;
            } else {
                break;
            }
        }
        return count;
    }

    private Blueprint interpret(RawRows rows, String bareTitle) {
        SymbolGrid grid = rows.grid();
        Blueprint blueprint = interpret(grid, bareTitle);
        if (!rows.hasSpaces() && grid.symbols().isUsed(Symbols.MISSING)) {
            ShortRows.requireSealed(rows, blueprint, source);
        }
        return blueprint;
    }

    private Blueprint interpret(SymbolGrid grid, String bareTitle) {
        Function<Cell, @Nullable Location> locator = source.locator(grid.offsets());
        TileGrid tiles = new Interpreter(grid, vocabulary, locator).tiles(options);
        String title = Objects.requireNonNullElse(outline.title, bareTitle);
        return new Blueprint(vocabulary.notation(), options, title, tiles, locator, outline.areas, null);
    }
}
