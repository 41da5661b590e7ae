package dev.gridsolve.cli.format;

import dev.gridsolve.cli.format.document.InputFiles;
import dev.gridsolve.cli.format.document.Json;
import dev.gridsolve.level.LevelException;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A file, or a stream that can be read only once, with its first characters already looked at.
 *
 * @param name what answers call it
 * @param path also where the files that it refers to are looked for
 * @param head from the first character that is not white space to the end of the first line that has more than brackets
 */
record Input(String name, Path path, @Nullable InputStream pipe, String head) {
    static final String STANDARD = "-";
    static final int LONGEST_HEAD = 4096;

    /** Like all reading here, it fails with a {@link LevelException}. */
    static Input of(String name, Path file) {
        try {
            if (Files.readAttributes(file, BasicFileAttributes.class).isOther()) {
                // The streams of Files seek when they are buffered, which a pipe does not allow.
                return of(name, file, new FileInputStream(file.toFile()));
            }
            try (InputStream stream = Files.newInputStream(file)) {
                return new Input(name, file, null, of(name, file, stream).head);
            }
        } catch (IOException e) {
            throw InputFiles.failure(e);
        }
    }

    /** Reads only to a line's end, since a program that feeds levels one at a time waits for each answer. */
    static Input of(String name, Path path, InputStream stream) {
        InputStream pipe = new BufferedInputStream(stream, LONGEST_HEAD);
        pipe.mark(LONGEST_HEAD);
        ByteArrayOutputStream head = new ByteArrayOutputStream();
        try {
            for (boolean hasContent = false; head.size() < LONGEST_HEAD; ) {
                int next = pipe.read();
                if (next < 0 || (hasContent && (next == '\n' || next == '\r'))) {
                    break;
                }
                hasContent |= next > ' ' && next < 0x80 && next != '{' && next != '[';
                head.write(next);
            }
            pipe.reset();
        } catch (IOException e) {
            throw InputFiles.failure(e);
        }
        return new Input(name, path, pipe, InputFiles.decode(head.toByteArray()).strip());
    }

    Optional<Path> file() {
        return name.equals(STANDARD) ? Optional.empty() : Optional.of(path);
    }

    /** One of its levels. */
    LevelSource level(String levelName, Supplier<LevelSource.Loaded> loader) {
        return new LevelSource(file(), name, () -> levelName, loader, () -> null);
    }

    /** Stands for levels that cannot be had from it. */
    LevelSource failed(Throwable fault) {
        return level(name, LevelSource.failing(fault));
    }

    boolean hasExtension(String... any) {
        return List.of(any).contains(InputFiles.extension(path));
    }

    /** The members of the JSON object that its head opens; none for anything else, such as a Java array of strings. */
    List<String> members() {
        return head.startsWith("{") ? Json.opening(head).members() : List.of();
    }

    InputStream stream() {
        try {
            return pipe != null ? pipe : Files.newInputStream(path);
        } catch (IOException e) {
            throw InputFiles.failure(e);
        }
    }

    /** All of it, within the size limit. */
    byte[] bytes() {
        return pipe != null ? InputFiles.read(pipe) : InputFiles.read(path);
    }

    String text() {
        return InputFiles.decode(bytes());
    }
}
