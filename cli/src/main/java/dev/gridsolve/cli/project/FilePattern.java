package dev.gridsolve.cli.project;

import com.google.common.base.CharMatcher;
import dev.gridsolve.cli.format.Folders;
import dev.gridsolve.cli.io.UsageException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Files by their path from a project's folder: one file, the levels in a folder, or a glob. A wildcard passes over
 * hidden files and other projects.
 */
final class FilePattern {
    private static final CharMatcher WILDCARD = CharMatcher.anyOf("*?[{");

    private final Path root;

    /** The file or folder that the pattern names before its first wildcard. */
    private final Path base;

    /** For the path from the base on; null if the pattern is the base alone. */
    private final @Nullable PathMatcher rest;

    private final int depth;

    /** Whether it leaves the files' ending open, as a folder does. */
    private final boolean takesAnyKind;

    /**
     * Reads a pattern.
     *
     * @throws IllegalArgumentException if it is malformed
     */
    FilePattern(Path root, String written) {
        this.root = root;
        String text = written.replace('\\', '/');
        int wildcard = new File(root.toAbsolutePath().toFile(), text).exists() ? -1 : WILDCARD.indexIn(text);
        int split = wildcard < 0 ? text.length() : text.lastIndexOf('/', wildcard) + 1;
        base = root.resolve(text.substring(0, split));
        String glob = wildcard < 0 && Files.isDirectory(base) ? "**" : text.substring(split);
        // As in .gitignore and the shells, and unlike in Java, **/ may stand for no folder at all.
        rest = glob.isEmpty() ? null : root.getFileSystem().getPathMatcher("glob:" + glob.replace("**/", "{,**/}"));
        depth = glob.contains("**") ? Integer.MAX_VALUE : CharMatcher.is('/').countIn(glob);
        takesAnyKind = glob.endsWith("*");
    }

    boolean matches(Path file) {
        Path from = base.toAbsolutePath().normalize();
        Path whole = file.toAbsolutePath().normalize();
        return rest == null ? whole.equals(from) : whole.startsWith(from) && rest.matches(from.relativize(whole));
    }

    /** The files that match and may hold levels, in order, by their names in the project. */
    List<String> files() {
        if (rest == null) {
            return Files.exists(base) ? List.of(Project.nameIn(root, base)) : List.of();
        }
        return under(base, depth).stream()
                .filter(this::matches)
                .filter(file -> !(takesAnyKind && Folders.hasOtherName(file)) && !Folders.hasOtherContent(file))
                .map(file -> Project.nameIn(root, file))
                .toList();
    }

    /** The files in a folder and so many folders down. Links to folders are left out, as they may loop. */
    static List<Path> under(Path folder, int depth) {
        List<Path> files = new ArrayList<>();
        for (Path entry : entries(folder)) {
            if (String.valueOf(entry.getFileName()).startsWith(".")) {
                continue;
            }
            if (Files.isRegularFile(entry) || !Files.exists(entry)) {
                files.add(entry);
            } else if (depth > 0
                    && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
                    && !Files.exists(entry.resolve(Project.FILE_NAME))) {
                files.addAll(under(entry, depth - 1));
            }
        }
        return files;
    }

    private static List<Path> entries(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (IOException e) {
            throw new UsageException("cannot list " + folder, e);
        }
    }
}
