package dev.gridsolve.cli.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** Writes files whole or not at all. */
public final class OutputFiles {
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

    /** If the content throws, whatever was there before stays. */
    public static void write(Path file, Content content) {
        requireWritable(file);
        try {
            if (Files.isRegularFile(file)) {
                replace(file.toRealPath(), content);
            } else if (Files.exists(file)) {
                // A pipe or a device must be written to, not replaced.
                stream(file, content);
            } else {
                replace(file, content);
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
            stream(draft, content);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void stream(Path file, Content content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            content.writeTo(out);
        }
    }
}
