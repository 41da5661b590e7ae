package dev.gridsolve.cli.format;

import dev.gridsolve.cli.format.tiled.TiledFiles;
import dev.gridsolve.level.LevelException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells the levels in a folder from what is kept beside them. Anything unfamiliar counts as a level. */
public final class Folders {
    private static final Set<String> OTHER_EXTENSIONS = Set.of(
            "png",
            "gif",
            "jpg",
            "jpeg",
            "bmp",
            "webp",
            "svg",
            "html",
            "md",
            "pdf",
            "aseprite",
            "wav",
            "ogg",
            "mp3",
            "tsx",
            "tsj",
            "tx",
            "tj",
            "world",
            "tiled-project",
            "tiled-session",
            "ldtkl",
            "scen",
            "bak",
            "meta",
            "import",
            "ini",
            "toml",
            "sarif",
            "db",
            "sh",
            "py",
            "jar",
            "zip");
    private static final Pattern OTHER_NAMES = Pattern.compile("(?is)\\..*|.*~|(readme|licen[cs]e|notice)(\\..*)?");
    private static final Pattern HEADINGS = Pattern.compile("\\p{L}[\\p{L}\\d_ -]++(?:[,;\t]\\p{L}[\\p{L}\\d_ -]++)++");

    private Folders() {}

    /** Whether a file is one that is passed over in a folder, going by its name. */
    public static boolean hasOtherName(Path entry) {
        if (OTHER_NAMES.matcher(String.valueOf(entry.getFileName())).matches()) {
            return true;
        }
        boolean isFile = Files.isRegularFile(entry) || !Files.exists(entry);
        return isFile
                ? OTHER_EXTENSIONS.contains(Input.extension(entry))
                : !Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS);
    }

    /** Whether a file is one that is passed over in a folder, going by what is in it. */
    public static boolean hasOtherContent(Path file) {
        if (!Set.of("csv", "tsv", "xml", "json").contains(Input.extension(file)) || !Files.isRegularFile(file)) {
            return false;
        }
        try {
            Input input = Input.of(file.toString(), file);
            return isTable(input) || isCompanion(input);
        } catch (IOException | LevelException toldWhenItIsRead) {
            return false;
        }
    }

    /** The files and subfolders that may hold levels, by name. Links to folders are left out, as they may loop. */
    static List<Path> entries(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !hasOtherName(entry)).sorted().toList();
        } catch (UncheckedIOException e) {
            throw e.getCause() == null ? new IOException(e) : e.getCause();
        }
    }

    /** Whether it is a table about levels, such as their results: its first line is different words. */
    static boolean isTable(Input input) {
        if (!input.hasExtension("csv", "tsv") || !HEADINGS.matcher(input.head()).matches()) {
            return false;
        }
        String[] headings = input.head().split("[,;\t]", -1);
        return Arrays.stream(headings).distinct().count() == headings.length;
    }

    /** Tilesets, templates and JUnit reports may have the same extensions as Tiled's maps. */
    static boolean isCompanion(Input input) {
        return input.hasExtension("xml")
                ? input.head().contains("<testsuites ")
                : input.hasExtension("json") && input.startsJsonObject() && TiledFiles.isPart(input.text());
    }
}
