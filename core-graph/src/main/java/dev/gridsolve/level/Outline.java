package dev.gridsolve.level;

import dev.gridsolve.level.rows.ArrayRows;
import dev.gridsolve.level.rows.CleanGrid;
import dev.gridsolve.level.rows.DelimitedRows;
import dev.gridsolve.level.rows.Fields;
import dev.gridsolve.level.rows.Line;
import dev.gridsolve.level.rows.SizeLimits;
import dev.gridsolve.level.rows.SymbolGrid;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sorts a level's lines into header settings and the body that draws the grid. */
final class Outline {
    static final String TITLE = "title";

    static final Option<Area> AREA = Option.of("area", "R,C WIDTHxHEIGHT NAME", "names a part", Area::parse);

    /** Puzzle collections credit each level so. It is no option. */
    private static final String AUTHOR = "author";

    private static final int LONGEST_NAME = 64;

    final List<Setting> settings = new ArrayList<>();
    final List<Area> areas = new ArrayList<>();

    /** What a {@code title} header gives. */
    @Nullable
    String title;

    /** The body, if it is as simple as {@link CleanGrid} needs. */
    @Nullable
    SymbolGrid cleanGrid;

    /** Where in the text an array of rows opens, or -1. */
    int arrayStart = -1;

    private final String text;
    private final Vocabulary vocabulary;
    private final List<Line> body = new ArrayList<>();
    private final List<Line> semicolonLines = new ArrayList<>();
    private int number;
    private int blanks;

    /** The text has no line end but {@code \n}. The keys of legends go into the vocabulary as they are met. */
    Outline(Excerpt source, Vocabulary vocabulary) {
        this.text = source.text();
        this.title = source.title().isEmpty() ? null : source.title();
        this.vocabulary = vocabulary;
        number = source.line();
        for (int start = 0; start < text.length() && arrayStart < 0 && cleanGrid == null; number++) {
            int end = text.indexOf('\n', start);
            end = end < 0 ? text.length() : end;
            sort(new Line(text.substring(start, end), start, blanks));
            start = end + 1;
        }
    }

    /**
     * The lines that draw the grid, after a bare title if there is one. Before an array, only such a title. Lines that
     * start with a semicolon are among them if that is because their first cell is empty.
     */
    List<Line> body() {
        if (semicolonLines.isEmpty()) {
            return body;
        }
        List<Line> joined = new ArrayList<>(body);
        List<Line> drawn = new ArrayList<>(body);
        drawn.removeIf(line -> line.text().indexOf(';') < 0 && Titles.hasWord(line.text()));
        if (!drawn.isEmpty() && DelimitedRows.separator(drawn, vocabulary) != ';') {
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
        joined.sort(Comparator.comparingInt(Line::offset));
        return joined;
    }

    private void sort(Line line) {
        if (line.isBlank() && line.text().indexOf('\t') < 0) {
            blanks++;
            return;
        }
        if (body.size() + semicolonLines.size() + settings.size() + areas.size() == SizeLimits.MAX_LINES) {
            throw new LevelException(SizeLimits.TOO_TALL, location(line));
        }
        char first = line.isBlank() ? '\t' : line.text().charAt(line.start());
        if (first == ';' && !vocabulary.isGlyph(';')) {
            semicolonLines.add(line);
        } else if (!isAside(line, first) && !((first == '"' || Character.isLetter(first)) && readHeader(line))) {
            int opening = body.size() <= 1 ? ArrayRows.opening(line, text, vocabulary) : -1;
            if (opening >= 0) {
                arrayStart = line.offset() + opening;
            } else {
                cleanGrid = body.isEmpty() && !Titles.isSuspect(line.text())
                        ? CleanGrid.read(text, line, vocabulary)
                        : null;
                body.add(line);
                blanks = 0;
            }
        }
    }

    private Location location(Line line) {
        return new Location(number, 1 + line.start());
    }

    /** What comes along with a grid that is copied out of code, Markdown or a spreadsheet. */
    private boolean isAside(Line line, char first) {
        return switch (first) {
            case '/' -> line.startsWith("//") && !vocabulary.isGlyph('/');
            case '`' -> line.startsWith("```") && !vocabulary.isGlyph('`');
            case '"' -> line.startsWith("\"; ");
            case 's' -> line.offset() == 0 && line.text().length() == "sep=,".length() && line.startsWith("sep=");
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
        boolean isOption = vocabulary.notation().optionCalled(name).isPresent();
        if (name.equalsIgnoreCase(AREA.name()) && !isOption && !vocabulary.isGlyph(':')) {
            areas.add(Options.parse(AREA, new Setting(name, value(line), location(line))));
            return true;
        }
        boolean isTitle = name.equalsIgnoreCase(TITLE);
        if (isOption || !(isTitle || name.equalsIgnoreCase(AUTHOR) || vocabulary.isGlyph(':'))) {
            Setting setting = new Setting(name, value(line), location(line));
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
        Option<?> option = vocabulary.notation().optionCalled(name).orElse(null);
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
                    location(line));
        }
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
            return new Line(header.substring(start + 1), 0, 0).bare();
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
