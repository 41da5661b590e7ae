package dev.gridsolve.cli.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** A request that cannot be carried out. It ends the run with its message, one line, and exit code 2. */
public final class UsageException extends RuntimeException {
    public UsageException(String message) {
        super(message);
    }

    /** A file operation that failed: "cannot write out.png: permission denied". */
    public UsageException(String action, IOException cause) {
        super(action + ": " + explain(cause), cause);
    }

    /** The cause in words; the JDK's own message is often just the path. */
    public static String explain(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        return cause instanceof FileSystemException e && e.getReason() != null
                ? e.getReason()
                : String.valueOf(cause.getMessage());
    }
}
