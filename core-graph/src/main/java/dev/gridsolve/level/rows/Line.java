package dev.gridsolve.level.rows;

/**
 * A line of a level's text, or a string in an array of rows.
 *
 * @param offset where it starts in the whole text
 * @param blanksBefore the blank lines since the last line that was neither a header nor a comment
 */
public record Line(String text, int offset, int blanksBefore) {
    /** The index of the first character that is not white space. */
    public int start() {
        int start = 0;
        while (start < text.length() && isSpace(text.charAt(start))) {
            start++;
        }
        return start;
    }

    /** The index after the last character that is not white space. */
    public int end() {
        int end = text.length();
        while (end > 0 && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return end;
    }

    public boolean isBlank() {
        return end() == 0;
    }

    public boolean startsWith(String prefix) {
        return text.startsWith(prefix, start());
    }

    /** What a spreadsheet had in the line's first cells: the text without its quotes and the empty cells after it. */
    public String bare() {
        int start = start();
        int end = text.length();
        while (end > start && " \t,;\"".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        boolean quoted = start < end && text.charAt(start) == '"';
        return quoted ? text.substring(start + 1, end).replace("\"\"", "\"") : text.substring(start, end);
    }

    /** Where its first character that is not white space is in the whole text. */
    public int firstOffset() {
        return offset + start();
    }

    /** Where its line end is in the whole text. */
    public int endOffset() {
        return offset + text.length();
    }

    private static boolean isSpace(char character) {
        return character == ' ' || character == '\t';
    }
}
