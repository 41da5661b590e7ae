package dev.gridsolve.cli.io;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;

/** Writes files whole or not at all, and streams in place. */
public final class OutputFiles {
    private static final Pattern PICTURE = Pattern.compile("(?is).*\\.(png|svg|gif|html|sarif)");

    private OutputFiles() {}

    /** Produces a file's bytes. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Refuses a place that cannot be written, before any work is spent on it. */
    public static void requireWritable(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw new UsageException("cannot write " + file + ": it is a folder");
        }
        if (!Files.isDirectory(folder)) {
            throw new UsageException("cannot write " + file + ": its folder does not exist");
        }
    }

    /**
     * Refuses to replace what is being read, under whatever name.
     *
     * @param inputs as on the command line: files, folders, {@code FILE#LEVEL} and {@code -}
     */
    public static void requireNoInput(Path file, List<String> inputs) {
        for (String input : Files.isRegularFile(file) ? inputs : List.<String>of()) {
            String whole = input.equals("-") ? "/dev/stdin" : input.replaceFirst("#[^#]*$", "");
            if (isSame(file, input) || isSame(file, whole) || isLevelUnder(file, input)) {
                throw new UsageException("cannot write " + file + ": it is an input; choose another name");
            }
        }
    }

    /** Whether it is a pipe, a device, or a file that the shell has opened for this process. */
    public static boolean isStream(Path file) {
        return (Files.exists(file) && !Files.isRegularFile(file))
                || isSame(file, "/dev/stdout")
                || isSame(file, "/dev/stderr")
                || isSame(file.resolveSibling("."), "/dev/fd");
    }

    public static void write(Path file, byte[] bytes) {
        write(file, out -> out.write(bytes));
    }

    /** If the content throws, a file stays as it was. */
    public static void write(Path file, Content content) {
        requireWritable(file);
        try {
            if (isSame(file, "/dev/stdout")) {
                // Opened anew, it would have a position of its own, and write over what the shell adds later.
                pour(content, new FileOutputStream(FileDescriptor.out));
            } else if (isSame(file, "/dev/stderr")) {
                pour(content, new FileOutputStream(FileDescriptor.err));
            } else if (isStream(file) || (Files.isSymbolicLink(file) && !Files.exists(file))) {
                try (OutputStream out =
                        Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
                    pour(content, out);
                }
            } else {
                replace(Files.exists(file) ? file.toRealPath() : file, content);
            }
        } catch (IOException e) {
            throw new UsageException("cannot write " + file, e);
        }
    }

    private static void replace(Path file, Content content) throws IOException {
        Path draft = file.resolveSibling(".gridsolve-" + UUID.randomUUID() + ".part");
        // For a process that is ended while it writes.
        draft.toFile().deleteOnExit();
        try {
            if (Files.exists(file)) {
                if (!Files.isWritable(file)) {
                    throw new AccessDeniedException(file.toString());
                }
                // For its permissions and its owner.
                Files.copy(file, draft, StandardCopyOption.COPY_ATTRIBUTES);
            }
            try (OutputStream out = Files.newOutputStream(draft)) {
                pour(content, out);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void pour(Content content, OutputStream out) throws IOException {
        OutputStream buffered = new BufferedOutputStream(out);
        content.writeTo(buffered);
        buffered.flush();
    }

    private static boolean isSame(Path file, String other) {
        try {
            return Files.isSameFile(file, Path.of(other));
        } catch (IOException | InvalidPathException missing) {
            return false;
        }
    }

    /** Pictures and reports are kept beside levels, and are never read as such. */
    private static boolean isLevelUnder(Path file, String folder) {
        try {
            Path real = file.toRealPath();
            return real.startsWith(Path.of(folder).toRealPath())
                    && !PICTURE.matcher(real.toString()).matches();
        } catch (IOException | InvalidPathException missing) {
            return false;
        }
    }
}
