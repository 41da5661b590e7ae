package dev.gridsolve.cli.format;

import dev.gridsolve.cli.format.document.InputFiles;
import dev.gridsolve.cli.format.document.Json;
import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A file, or a stream that can be read only once, with its first characters already looked at. */
final class Input {
    static final int LONGEST_HEAD = 4096;

    private final String name;
    private final Path path;
    private final @Nullable InputStream pipe;
    private final String head;

    private Input(String name, Path path, @Nullable InputStream pipe, String head) {
        this.name = name;
        this.path = path;
        this.pipe = pipe;
        this.head = head;
    }

    static Input of(String name, Path file) throws IOException {
        if (Files.readAttributes(file, BasicFileAttributes.class).isOther()) {
            // The streams of Files seek when they are buffered, which a pipe does not allow.
            return of(name, file, new FileInputStream(file.toFile()));
        }
        try (InputStream stream = new BufferedInputStream(Files.newInputStream(file), LONGEST_HEAD)) {
            return new Input(name, file, null, readHead(stream));
        }
    }

    /** The path is where files that the stream refers to are looked for. */
    static Input of(String name, Path path, InputStream stream) throws IOException {
        InputStream pipe = new BufferedInputStream(stream);
        pipe.mark(LONGEST_HEAD);
        String head = readHead(pipe);
        pipe.reset();
        return new Input(name, path, pipe, head);
    }

    /** In lower case, without the dot; empty if there is none. */
    static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    /** What answers call it. */
    String name() {
        return name;
    }

    Path path() {
        return path;
    }

    boolean hasExtension(String... any) {
        return List.of(any).contains(extension(path));
    }

    /** From the first character that is not white space to the end of the first line that has more than brackets. */
    String head() {
        return head;
    }

    /** Whether it opens a JSON object, which a Java array of strings does not. */
    boolean startsJsonObject() {
        return head.startsWith("{") && !Json.opening(head).members().isEmpty();
    }

    /** Whether its head is a JSON object that has such a member. */
    boolean startsWithMember(String name) {
        return head.startsWith("{") && Json.opening(head).members().contains(name);
    }

    InputStream stream() throws IOException {
        return pipe != null ? pipe : Files.newInputStream(path);
    }

    /** All of it, within the size limit. */
    byte[] bytes() {
        return pipe != null ? InputFiles.read(pipe) : InputFiles.read(path);
    }

    String text() {
        return InputFiles.decode(bytes());
    }

    /** Stops at a line's end, since a program that feeds levels one at a time waits for each answer. */
    private static String readHead(InputStream stream) throws IOException {
        byte[] head = new byte[LONGEST_HEAD];
        int length = 0;
        boolean hasContent = false;
        while (length < head.length) {
            int next = stream.read();
            if (next < 0 || (hasContent && (next == '\n' || next == '\r'))) {
                break;
            }
            hasContent |= next > ' ' && next < 0x80 && next != '{' && next != '[';
            head[length++] = (byte) next;
        }
        return InputFiles.decode(Arrays.copyOf(head, length)).strip();
    }
}
