package dev.gridsolve.cli.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;

/** Tells one save of a file from the next. Files are polled, as editors save in too many ways for a watch service. */
public record FileVersion(List<?> marks) {
    public static final FileVersion MISSING = new FileVersion(List.of());

    public static FileVersion of(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new FileVersion(
                    Arrays.asList(attributes.lastModifiedTime(), attributes.size(), attributes.fileKey()));
        } catch (IOException missing) {
            return MISSING;
        }
    }
}
