package dev.gridsolve.cli.format.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.io.MoreFiles;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.rows.SizeLimits;
import dev.gridsolve.text.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.BiFunction;

/** Reads files of up to the size that a level may have. Every failure is a {@link LevelException}. */
public final class InputFiles {
    private static final CharMatcher BYTE_ORDER_MARK = CharMatcher.is('\uFEFF');

    private InputFiles() {}

    /** A regular file, refused unread if it is too large. */
    public static byte[] read(Path file) {
        try {
            if (Files.size(file) > SizeLimits.MAX_BYTES) {
                throw new LevelException(SizeLimits.tooLarge("the file"));
            }
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    public static byte[] read(InputStream stream) {
        try {
            byte[] bytes = stream.readNBytes(SizeLimits.MAX_BYTES + 1);
            if (bytes.length > SizeLimits.MAX_BYTES) {
                throw new LevelException(SizeLimits.tooLarge("the input"));
            }
            return bytes;
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /**
     * Reads a file that a map refers to, and blames any fault in it on the reference.
     *
     * @param from the file that holds the reference
     * @param relative the path, from there
     */
    public static <T> T follow(Path from, Element reference, String relative, BiFunction<Path, byte[], T> reader) {
        try {
            Path file = Path.of(beside(from, relative));
            FileReferences.note(from, file);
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

    /** The name of a file that another refers to. */
    public static String beside(Path from, String relative) {
        try {
            return from.resolveSibling(relative.replace('\\', '/')).toString();
        } catch (InvalidPathException toldWhenItIsFollowed) {
            return relative;
        }
    }

    /** In lower case, without the dot; empty if there is none. */
    public static String extension(Path file) {
        return MoreFiles.getFileExtension(file).toLowerCase(Locale.ROOT);
    }

    public static LevelException failure(IOException cause) {
        return new LevelException(UsageException.explain(cause));
    }

    /** UTF-8, less its byte-order mark. All text but XML, which names its own encoding, is decoded here. */
    public static String decode(byte[] bytes) {
        return BYTE_ORDER_MARK.trimLeadingFrom(new String(bytes, UTF_8));
    }
}
