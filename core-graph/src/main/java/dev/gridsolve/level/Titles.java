package dev.gridsolve.level;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.rows.DelimitedRows;
import dev.gridsolve.level.rows.Fields;
import dev.gridsolve.level.rows.Line;
import dev.gridsolve.level.rows.PlainRows;
import dev.gridsolve.level.rows.RawRows;
import dev.gridsolve.text.Words;
import java.util.List;

/** Tells a title above the grid from a first row, in games where letters are tiles. */
final class Titles {
    private static final String ADVICE = "write 'title: ' before a title or '; ' before a comment";

    private final Line line;
    private final String words;
    private final List<Line> rest;
    private final Vocabulary vocabulary;
    private final Excerpt source;

    /** For the first line of a body. */
    Titles(List<Line> body, Vocabulary vocabulary, Excerpt source) {
        this.line = body.get(0);
        this.words = line.bare();
        this.rest = body.subList(1, body.size());
        this.vocabulary = vocabulary;
        this.source = source;
    }

    /** Whether a first line needs a closer look. A row of a usual grid does not. */
    static boolean isSuspect(String words) {
        if (words.isEmpty()) {
            return false;
        }
        return isPlain(words)
                || ((Character.isLetter(words.codePointAt(0)) || words.startsWith("# ")) && hasWord(words));
    }

    /** Whether some letters in a row look like language: three or more, not all the same, or any beyond ASCII. */
    static boolean hasWord(String text) {
        int run = 0;
        boolean varied = false;
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            run = Character.isLetter(letter) ? run + 1 : 0;
            varied = run > 1 && (varied || letter != text.charAt(i - 1));
            if ((run >= 3 && varied) || (run > 0 && letter > 127)) {
                return true;
            }
        }
        return false;
    }

    String words() {
        return words;
    }

    /** The lines below, without the empty row that a spreadsheet has under a title. */
    List<Line> rest() {
        return !rest.isEmpty() && rest.get(0).bare().isEmpty() ? rest.subList(1, rest.size()) : rest;
    }

    /** Whether the line is so like the next that there is no need to read the rest alone. */
    boolean isSurelyARow() {
        boolean likeNext = !rest.isEmpty()
                && rest.get(0).end() == line.end()
                && rest.get(0).offset() == line.endOffset() + 1;
        boolean isCell = line.text().strip().length() > words.length() && vocabulary.isCell(words);
        return isCell || (likeNext && !hasWord(words) && !hasForeignGlyph());
    }

    /**
     * Decides, given the level that the other lines make.
     *
     * @throws LevelException if the line could as well be either
     */
    boolean isTitle(RawRows rows, Blueprint below) {
        if (!below.hasGrid()) {
            return below.notation().isGridOptional() && hasWord(words);
        }
        if (rows.hasCellsApart()) {
            return isTitleOverCellsApart(rows, below);
        }
        boolean apart = standsApart();
        boolean walledOff = isWalledOff(below);
        boolean otherWidth = words.codePointCount(0, words.length()) != below.width();
        if (!isPlain(words)) {
            // Words with punctuation are no title unless all signs agree, but may well be meant as one.
            boolean isOddRow = otherWidth ? !rows.hasSpaces() || walledOff : looksLikeAName(walledOff);
            return (apart && otherWidth) || refuseIf(isOddRow);
        }
        if (!below.hasStart()) {
            // Taking it for a title lets the missing start be the error.
            return otherWidth && hasWord(words) && (hasForeignGlyph() || walledOff || apart);
        }
        if (!walledOff && mayBeSparseRow(rows, below)) {
            boolean fullWidth = line.text().length() - indentOfRest() == below.width();
            return refuseIf(!(isIndented() || fullWidth || words.contains(" ")));
        }
        return apart || otherWidth || refuseIf(looksLikeAName(walledOff));
    }

    /** The top row of a drawing with spaces has lost its end, so its width says nothing, nor does a blank row below. */
    private boolean mayBeSparseRow(RawRows rows, Blueprint below) {
        return (rows.hasSpaces() || isIndented() || words.contains("  "))
                && line.end() - indentOfRest() <= below.width()
                && !hasWord(words)
                && !hasForeignGlyph();
    }

    private boolean isIndented() {
        return line.start() > indentOfRest();
    }

    private boolean isTitleOverCellsApart(RawRows rows, Blueprint below) {
        char separator = DelimitedRows.separator(rest(), vocabulary);
        Fields fields = new Fields(line, separator == DelimitedRows.NONE ? ' ' : separator);
        int count = 0;
        int cells = 0;
        for (; fields.next(); count++) {
            cells += vocabulary.isCell(fields.text()) ? 1 : 0;
        }
        if (cells == count) {
            boolean lone = count == 1 && below.hasStart();
            return lone && (standsApart() || !rows.hasSpaces() || isWalledOff(below) || refuseIf(true));
        }
        return isPlain(words) || standsApart() || (cells * 2 <= count && refuseIf(true));
    }

    /** Whether this line alone is followed by a blank one, or is words with options between it and the grid. */
    private boolean standsApart() {
        List<Line> rows = rest();
        if (rows.isEmpty()) {
            return false;
        }
        boolean blankBelow = rows.size() < rest.size() || rows.get(0).blanksBefore() > 0;
        if (!blankBelow && !(hasWord(words) && rows.get(0).offset() > line.endOffset() + 1)) {
            return false;
        }
        for (int i = 1; i < rows.size(); i++) {
            boolean atFloorBreak = PlainRows.isFloorBreak(rows.get(i), vocabulary)
                    || PlainRows.isFloorBreak(rows.get(i - 1), vocabulary);
            if (rows.get(i).blanksBefore() > 0 && !atFloorBreak) {
                return false;
            }
        }
        return true;
    }

    private int indentOfRest() {
        return rest.stream()
                .filter(row -> !row.isBlank())
                .mapToInt(Line::start)
                .min()
                .orElse(0);
    }

    private boolean hasForeignGlyph() {
        return words.chars().anyMatch(glyph -> Character.isLetter(glyph) && !vocabulary.isGlyph((char) glyph));
    }

    /** "Crypt" is a name anywhere. Above a closed grid, so is any word in glyphs that the legend leaves alone. */
    private boolean looksLikeAName(boolean walledOff) {
        if (!hasWord(words) || words.chars().anyMatch(glyph -> vocabulary.named(Character.toString(glyph)) != null)) {
            return false;
        }
        boolean capitalised = Character.isUpperCase(words.charAt(0))
                && words.chars().skip(1).limit(4).filter(Character::isLowerCase).count() == 4;
        return capitalised || (walledOff && words.length() >= 4);
    }

    /** Whether the grid below is closed at the top, so that a row above it would serve no purpose. */
    private static boolean isWalledOff(Blueprint below) {
        boolean hasWall = false;
        for (int column = 0; column < below.width(); column++) {
            int row = 0;
            while (row < below.height() - 1 && below.glyph(new Cell(row, column)) == ' ') {
                row++;
            }
            Tile top = below.tile(row * below.width() + column);
            if (!top.isWall()) {
                return false;
            }
            hasWall |= row == 0;
        }
        return hasWall;
    }

    /** Returns false, for "not a title", unless the line is ambiguous. */
    private boolean refuseIf(boolean ambiguous) {
        if (ambiguous) {
            throw source.error(
                    Words.quote(words) + " could be a title or the first row; " + ADVICE
                            + ", or put 'title:' on a line above a row",
                    line.firstOffset());
        }
        return false;
    }

    static boolean isPlain(String words) {
        for (int i = 0; i < words.length(); ) {
            int point = words.codePointAt(i);
            int type = Character.getType(point);
            boolean accent = type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
            if (point != ' ' && !Character.isLetterOrDigit(point) && !accent) {
                return false;
            }
            i += Character.charCount(point);
        }
        return true;
    }
}
