package dev.gridsolve.level.rows;

import org.jspecify.annotations.Nullable;

/** Splits an array literal, as JSON, Java and their kin write it, into brackets and values. */
final class ArrayScanner {
    /** What {@link #peek} gives at the end of the text. */
    static final char END = 0;

    private static final String TO_CHARS = ".toCharArray()";

    private final String text;
    private int at;

    ArrayScanner(String text, int at) {
        this.text = text;
        this.at = at;
    }

    /** A scanner that starts where this one is now. */
    ArrayScanner copy() {
        return new ArrayScanner(text, at);
    }

    /** The first character of the next bracket or value, past white space, comments and {@code new int[]}. */
    char peek() {
        while (at < text.length()) {
            char next = text.charAt(at);
            if (next <= ' ') {
                at++;
            } else if (next == '/' && text.startsWith("//", at)) {
                skipTo("\n");
            } else if (next == '/' && text.startsWith("/*", at)) {
                skipTo("*/");
                at = Math.min(at + 2, text.length());
            } else if (next == 'n' && text.startsWith("new ", at)) {
                skipTo("{");
            } else {
                return next;
            }
        }
        return END;
    }

    /** Passes the character if it is next. */
    boolean take(char expected) {
        boolean found = peek() == expected;
        at += found ? 1 : 0;
        return found;
    }

    /** Whether only what closes a statement or a Markdown code block is left. */
    boolean isFinished() {
        while (peek() != END && ");`".indexOf(peek()) >= 0) {
            at++;
        }
        return peek() == END;
    }

    int offset() {
        return at;
    }

    /** The next value: what is inside its quotes, or a bare word or number. {@code null} is empty. */
    Line value() {
        char first = peek();
        if (isQuote(first)) {
            return quoted(first);
        }
        int start = at;
        while (at < text.length() && text.charAt(at) > ' ' && ",[]{}".indexOf(text.charAt(at)) < 0) {
            at++;
        }
        if (start == at) {
            throw error("a value is missing from the array");
        }
        String word = text.substring(start, at);
        return new Line(word.equals("null") ? "" : word, start, 0);
    }

    RowException error(String problem) {
        return new RowException(problem, at);
    }

    static boolean isQuote(char character) {
        return character == '"' || character == '\'';
    }

    private Line quoted(char quote) {
        int start = ++at;
        int plainStart = start;
        @Nullable StringBuilder unescaped = null;
        while (at < text.length() && text.charAt(at) != quote && text.charAt(at) != '\n') {
            if (text.charAt(at) == '\\') {
                unescaped = unescaped == null ? new StringBuilder() : unescaped;
                unescaped.append(text, plainStart, at).append(escape());
                plainStart = at;
            } else {
                at++;
            }
        }
        if (at == text.length() || text.charAt(at) != quote) {
            throw error("the closing " + quote + " is missing");
        }
        String tail = text.substring(plainStart, at++);
        at += text.startsWith(TO_CHARS, at) ? TO_CHARS.length() : 0;
        return new Line(unescaped == null ? tail : unescaped + tail, start, 0);
    }

    private char escape() {
        char kind = at + 1 < text.length() ? text.charAt(at + 1) : END;
        if ("\"'\\/t".indexOf(kind) >= 0) {
            at += 2;
            return kind == 't' ? '\t' : kind;
        }
        int code = kind == 'u' && at + 6 <= text.length() ? 0 : -1;
        for (int i = at + 2; code >= 0 && i < at + 6; i++) {
            int digit = Character.digit(text.charAt(i), 16);
            code = digit < 0 ? -1 : code * 16 + digit;
        }
        if (code < 0) {
            throw error("a backslash in a row must start \\\\, \\\", \\', \\t or \\uXXXX");
        }
        at += 6;
        return (char) code;
    }

    private void skipTo(String mark) {
        int end = text.indexOf(mark, at);
        at = end < 0 ? text.length() : end;
    }
}
