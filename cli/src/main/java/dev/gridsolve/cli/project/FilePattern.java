package dev.gridsolve.cli.project;

import com.google.common.base.CharMatcher;
import dev.gridsolve.cli.format.Folders;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.function.Predicate;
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
                .filter(file -> matches(file) || Files.isDirectory(file))
                .filter(file -> !(takesAnyKind && Folders.hasOtherName(file)) && !Folders.hasOtherContent(file))
                .map(file -> Project.nameIn(root, file))
                .toList();
    }

    /** The files in a folder and so many folders down, but for those of other projects. */
    static List<Path> under(Path folder, int depth) {
        Predicate<Path> enters = inner ->
                folder.relativize(inner).getNameCount() <= depth && !Files.exists(inner.resolve(Project.FILE_NAME));
        return Files.isDirectory(folder) ? Folders.files(folder, enters) : List.of();
    }
}
