package dev.gridsolve.cli.format.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.text.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.BiFunction;

/** Reads UTF-8 text of up to the size that a level may have. Every failure is a {@link LevelException}. */
public final class TextFiles {
    private TextFiles() {}

    /** A regular file, refused unread if it is too large. */
    public static String read(Path file) {
        try {
            if (Files.size(file) > Extent.MAX_BYTES) {
                throw Extent.tooLarge("the file");
            }
            return decode(Files.readAllBytes(file));
        } catch (IOException e) {
            throw failure(e);
        }
    }

    public static String read(InputStream stream) {
        try {
            byte[] bytes = stream.readNBytes(Extent.MAX_BYTES + 1);
            if (bytes.length > Extent.MAX_BYTES) {
                throw Extent.tooLarge("the input");
            }
            return decode(bytes);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /**
     * Reads a file that a map refers to, and blames any fault in it on the reference.
     *
     * @param from the file that holds the reference
     * @param key the member of {@code reference} that has the path, relative to {@code from}
     * @param reader takes the file and its text
     */
    public static <T> T follow(Path from, Node reference, String key, BiFunction<Path, String, T> reader) {
        String relative = reference.text(key);
        try {
            Path file = from.resolveSibling(relative.replace('\\', '/'));
            // A device or a pipe could be read for ever.
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                throw new LevelException("it is not a file");
            }
            return reader.apply(file, read(file));
        } catch (LevelException e) {
            throw reference.error("cannot read " + Words.quote(relative) + ": " + e.getMessage());
        } catch (InvalidPathException e) {
            throw reference.error("cannot read " + Words.quote(relative) + ": " + e.getReason());
        }
    }

    public static LevelException failure(IOException cause) {
        return new LevelException(UsageException.explain(cause));
    }

    /** Without the byte-order mark, which would also double the memory that the string takes. */
    public static String decode(byte[] bytes) {
        boolean marked =
                bytes.length >= 3 && bytes[0] == (byte) 0xEF && bytes[1] == (byte) 0xBB && bytes[2] == (byte) 0xBF;
        return marked ? new String(bytes, 3, bytes.length - 3, UTF_8) : new String(bytes, UTF_8);
    }
}
