package dev.gridsolve.level.rows;

/** Walks over the cells of a delimited line, without their quotes or the spaces round them. */
public final class Fields {
    private final String text;
    private final char separator;
    private final int limit;
    private int next;
    private int start;
    private int end;

    /** A space as the separator stands for any run of spaces. */
    public Fields(Line line, char separator) {
        this.text = line.text();
        this.separator = separator;
        this.limit = separator == ' ' ? line.end() : text.length();
    }

    static int offset(Line line, char separator, int column) {
        Fields fields = new Fields(line, separator);
        for (int passed = 0; passed <= column; passed++) {
            if (!fields.next()) {
                return line.offset() + line.end();
            }
        }
        return line.offset() + fields.start;
    }

    /** Moves to the next cell, if there is one. */
    public boolean next() {
        if (next > limit) {
            return false;
        }
        start = next;
        while (start < limit && isPadding(text.charAt(start))) {
            start++;
        }
        // A cell is mostly one glyph, and so the only separator that can be inside quotes is that glyph.
        boolean quotedGlyph = start + 2 < limit
                && text.charAt(start) == '"'
                && text.charAt(start + 2) == '"'
                && text.charAt(start + 1) != '"';
        end = quotedGlyph ? start + 2 : start;
        while (end < limit && text.charAt(end) != separator) {
            end++;
        }
        next = end + 1;
        while (end > start && isPadding(text.charAt(end - 1))) {
            end--;
        }
        if (end - start >= 2) {
            unquote();
        }
        return true;
    }

    int start() {
        return start;
    }

    int end() {
        return end;
    }

    public String text() {
        return text.substring(start, end);
    }

    private void unquote() {
        char quote = text.charAt(start);
        if ((quote == '"' || quote == '\'') && text.charAt(end - 1) == quote) {
            start++;
            end--;
            if (end - start == 2 && text.startsWith("\"\"", start)) {
                end--;
            }
        }
    }

    private boolean isPadding(char character) {
        return character == ' ' || (character == '\t' && separator != '\t');
    }
}
