package dev.gridsolve.level;

import dev.gridsolve.level.rows.SizeLimits;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sorts a level's lines into header settings and the body that draws the grid. */
final class Outline {
    static final String TITLE = "title";

    static final Option<Area> AREA = Option.of("area", "R,C WIDTHxHEIGHT NAME", "names a part", Area::parse);

    /** Puzzle collections credit each level so. It is no option. */
    private static final String AUTHOR = "author";

    private static final int LONGEST_NAME = 64;

    private final String text;
    private final Vocabulary vocabulary;
    private final List<Setting> settings = new ArrayList<>();
    private final List<Area> areas = new ArrayList<>();
    private final List<Line> body = new ArrayList<>();
    private final List<Line> semicolonLines = new ArrayList<>();
    private final Map<Integer, Line> spaceLines = new HashMap<>();
    private final BitSet blankLines = new BitSet();
    private @Nullable String title;
    private @Nullable Canvas cleanGrid;
    private int arrayStart = -1;
    private int blanks;

    /** The text has no line end but {@code \n}. Legends go into the vocabulary as they are met. */
    Outline(Excerpt level, Vocabulary vocabulary) {
        this.text = level.text();
        this.title = level.title().isEmpty() ? null : level.title();
        this.vocabulary = vocabulary;
        int number = level.line();
        for (int start = 0; start < text.length() && arrayStart < 0 && cleanGrid == null; number++) {
            int end = text.indexOf('\n', start);
            end = end < 0 ? text.length() : end;
            if (start == end) {
                blankLines.set(number);
                blanks++;
            } else {
                sort(new Line(text.substring(start, end), number, 1, blanks), start);
            }
            start = end + 1;
        }
    }

    List<Setting> settings() {
        return settings;
    }

    List<Area> areas() {
        return areas;
    }

    /** What a {@code title} header gives. */
    @Nullable
    String title() {
        return title;
    }

    /** The lines that draw the grid, after a bare title if there is one. Before an array, only such a title. */
    List<Line> body(Vocabulary complete) {
        return semicolonLines.isEmpty() ? body : DelimitedRows.withRowsAmong(body, semicolonLines, complete);
    }

    /** The body, if it is as simple as {@link CleanGrid} needs. */
    @Nullable
    Canvas cleanGrid() {
        return cleanGrid;
    }

    /** Where in the text an array of rows opens, or -1. */
    int arrayStart() {
        return arrayStart;
    }

    /** The lines of spaces, as long as a row, that go on from it upwards (step -1) or downwards (step 1). */
    List<Line> spaceRows(Line row, int step) {
        List<Line> rows = new ArrayList<>();
        Line next = spaceLines.get(row.number() + step);
        while (next != null && next.text().length() == row.text().length()) {
            rows.add(next);
            next = spaceLines.get(next.number() + step);
        }
        return rows;
    }

    /** How many blank lines stand right above this one, less the one that sets a title apart. */
    int blanksAbove(int number) {
        int above = blankLines.previousClearBit(number - 1);
        boolean afterTitle = !body.isEmpty() && body.get(0).number() == above;
        return Math.max(0, number - 1 - above - (afterTitle ? 1 : 0));
    }

    private void sort(Line line, int offset) {
        if (body.size() + semicolonLines.size() + spaceLines.size() + settings.size() == SizeLimits.MAX_LINES) {
            throw new LevelException(SizeLimits.TOO_TALL, line.location());
        }
        if (line.isBlank() && line.text().indexOf('\t') < 0) {
            spaceLines.put(line.number(), line);
            blankLines.set(line.number());
            blanks++;
            return;
        }
        char first = line.isBlank() ? '\t' : line.text().charAt(line.start());
        if (first == ';' && !vocabulary.isGlyph(';')) {
            semicolonLines.add(line);
        } else if (!isAside(line, first) && !((first == '"' || Character.isLetter(first)) && readHeader(line))) {
            int opening = body.size() <= 1 ? ArrayRows.opening(line, text, vocabulary) : -1;
            if (opening >= 0) {
                arrayStart = offset + opening;
            } else {
                cleanGrid = body.isEmpty() ? CleanGrid.read(text, offset, line, vocabulary) : null;
                body.add(line);
                blanks = 0;
            }
        }
    }

    /** What comes along with a grid that is copied out of code, Markdown or a spreadsheet. */
    private boolean isAside(Line line, char first) {
        return switch (first) {
            case '/' -> line.startsWith("//") && !vocabulary.isGlyph('/');
            case '`' -> line.startsWith("```") && !vocabulary.isGlyph('`');
            case '"' -> line.startsWith("\"; ");
            case 's' -> line.number() == 1 && line.text().length() == "sep=,".length() && line.startsWith("sep=");
            default -> false;
        };
    }

    /** Whether the line was a header. */
    private boolean readHeader(Line line) {
        int start = line.start() + (line.startsWith("\"") ? 1 : 0);
        int end = start;
        while (end < line.text().length() && isNamePart(line.text().charAt(end))) {
            end++;
        }
        if (end - start < 2 || end - start > LONGEST_NAME) {
            return false;
        }
        String name = line.text().substring(start, end).strip();
        if (!line.text().startsWith(":", end)) {
            refuseMissingColon(line, name);
            return false;
        }
        if (name.equalsIgnoreCase(AREA.name()) && !isOption(name) && !vocabulary.isGlyph(':')) {
            areas.add(Options.parse(AREA, new Setting(name, value(line), line.location())));
            return true;
        }
        boolean isTitle = name.equalsIgnoreCase(TITLE);
        if (isOption(name) || !(isTitle || name.equalsIgnoreCase(AUTHOR) || vocabulary.isGlyph(':'))) {
            Setting setting = new Setting(name, value(line), line.location());
            settings.add(setting);
            vocabulary.learn(setting);
            return true;
        }
        title = isTitle ? value(line) : title;
        return isTitle || name.equalsIgnoreCase(AUTHOR);
    }

    /** Left alone, "jump 3" or "collect keys" would pass for a title and be dropped. */
    private void refuseMissingColon(Line line, String words) {
        int space = words.indexOf(' ');
        String name = space < 0 ? words : words.substring(0, space);
        Option<?> option = Options.called(vocabulary.notation().options(), name);
        // Options that take any words would claim titles such as "Win big".
        if (option == null || (option.repeatable() && !name.equals(option.name()) && Titles.isPlain(line.bare()))) {
            return;
        }
        String rest = line.bare().substring(name.length()).strip();
        String value = !rest.isEmpty() && "=,;".indexOf(rest.charAt(0)) >= 0
                ? rest.substring(1).strip()
                : rest;
        boolean isPlace =
                option.name().equals(Notation.START.name()) || option.name().equals(Notation.EXIT.name());
        boolean isLegend = option.name().equals(Notation.LEGEND.name());
        if (value.isEmpty()
                ? option.isFlag() && name.equals(option.name())
                : isLegend ? value.contains("=") : accepts(isPlace ? Notation.START : option, value)) {
            throw new LevelException(
                    "an option needs a colon, as in "
                            + Words.quote(option.name() + ": " + (value.isEmpty() ? "true" : value)),
                    line.location());
        }
    }

    private boolean isOption(String name) {
        return Options.called(vocabulary.notation().options(), name) != null;
    }

    private static boolean accepts(Option<?> option, String value) {
        try {
            return option.parser().apply(value) != null;
        } catch (IllegalArgumentException notAValue) {
            return false;
        }
    }

    /** A spreadsheet may have the value in the cell after the name. */
    private static String value(Line line) {
        String header = line.startsWith("\"") ? line.bare() : line.text();
        int colon = header.indexOf(':');
        int start = colon + (header.startsWith("\"", colon + 1) ? 2 : 1);
        if (start < header.length() && ",;\t".indexOf(header.charAt(start)) >= 0) {
            return new Line(header.substring(start + 1), line.number(), 1, 0).bare();
        }
        int end = header.length();
        while (end > colon + 1 && " \t,;".indexOf(header.charAt(end - 1)) >= 0) {
            end--;
        }
        return header.substring(colon + 1, end).strip();
    }

    private static boolean isNamePart(char character) {
        return Character.isLetterOrDigit(character) || character == '-' || character == '_' || character == ' ';
    }
}
