package dev.gridsolve.level;

/**
 * A line of a level's text, or a string in an array of rows.
 *
 * @param column where the text starts in its line, from 1
 * @param blanksBefore the blank lines since the last line that was neither a header nor a comment
 */
record Line(String text, int number, int column, int blanksBefore) {
    /** The index of the first character that is not white space. */
    int start() {
        int start = 0;
        while (start < text.length() && isSpace(text.charAt(start))) {
            start++;
        }
        return start;
    }

    /** The index after the last character that is not white space. */
    int end() {
        int end = text.length();
        while (end > 0 && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return end;
    }

    boolean isBlank() {
        return end() == 0;
    }

    boolean startsWith(String prefix) {
        return text.startsWith(prefix, start());
    }

    /** What a spreadsheet had in the line's first cells: the text without its quotes and the empty cells after it. */
    String bare() {
        int start = start();
        int end = text.length();
        while (end > start && " \t,;\"".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        boolean quoted = start < end && text.charAt(start) == '"';
        return quoted ? text.substring(start + 1, end).replace("\"\"", "\"") : text.substring(start, end);
    }

    Location locate(int index) {
        return new Location(number, column + text.codePointCount(0, Math.min(index, text.length())));
    }

    Location location() {
        return locate(start());
    }

    static boolean isSpace(char character) {
        return character == ' ' || character == '\t';
    }
}
