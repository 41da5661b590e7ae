package dev.gridsolve.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.HexFormat;
import java.util.Objects;

/**
 * The standard streams, in UTF-8.
 *
 * @param outIsScreen whether standard output is a terminal
 * @param errIsScreen whether standard error is one
 * @param colour whether standard output may be coloured
 */
public record Terminal(
        InputStream in, PrintWriter out, PrintWriter err, boolean outIsScreen, boolean errIsScreen, boolean colour) {
    /** Java cannot ask about each stream, so the launcher passes what its shell knows. */
    public static Terminal system() {
        boolean capable = !"dumb".equals(System.getenv("TERM"));
        boolean outIsScreen = capable && Boolean.getBoolean("gridsolve.tty.out");
        boolean errIsScreen = capable && Boolean.getBoolean("gridsolve.tty.err");
        boolean colour =
                outIsScreen && Objects.toString(System.getenv("NO_COLOR"), "").isEmpty();
        return new Terminal(
                System.in, writer(FileDescriptor.out), writer(FileDescriptor.err), outIsScreen, errIsScreen, colour);
    }

    /** Streams that are no terminal. */
    public static Terminal piped(InputStream in, Writer out, Writer err) {
        return new Terminal(in, new PrintWriter(out), new PrintWriter(err), false, false, false);
    }

    /** Users' text as it may be shown: on one line, with anything that could steer a terminal spelt out. */
    public static String printable(String text) {
        StringBuilder shown = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isISOControl(c) || Character.getType(c) == Character.FORMAT) {
                shown.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                shown.append(c);
            }
        }
        return shown.toString();
    }

    /** Writes one line to standard error, after all that standard output has had so far. */
    public void complain(String line) {
        out.flush();
        err.print(printable(line) + "\n");
        err.flush();
    }

    /** Flushes standard output, and tells whether all of it has been taken. */
    public boolean flush() {
        return !out.checkError();
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(new FileOutputStream(stream), false, UTF_8);
    }
}
