package dev.gridsolve.cli.format;

import com.google.common.io.MoreFiles;
import dev.gridsolve.cli.format.document.InputFiles;
import dev.gridsolve.cli.format.tiled.TiledFiles;
import dev.gridsolve.level.LevelException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells the levels in a folder from what is kept beside them. Anything unfamiliar counts as a level. */
public final class Folders {
    private static final Pattern OTHER_NAMES = Pattern.compile("(?is).*~|(readme|licen[cs]e|notice)(\\..*)?");
    private static final Pattern OTHER_EXTENSIONS = Pattern.compile("""
              png|gif|jpg|jpeg|bmp|webp|svg|aseprite|wav|ogg|mp3       # pictures and sounds
            | tsx|tsj|tx|tj|world|tiled-project|tiled-session|ldtkl    # what editors keep beside their maps
            | html|md|pdf|sarif|scen|ini|toml|sh|py                    # documents, settings and scripts
            | bak|meta|import|db|jar|zip""", Pattern.COMMENTS);
    private static final Pattern HEADINGS = Pattern.compile("\\p{L}[\\p{L}\\d_ -]++(?:[,;\t]\\p{L}[\\p{L}\\d_ -]++)++");

    private Folders() {}

    /**
     * The files in a folder and in the subfolders that it enters, by name. Hidden ones are left out, and so are links to
     * folders, as they may loop. A folder that cannot be listed stands for itself, and fails when it is read.
     */
    public static List<Path> files(Path folder, Predicate<Path> enters) {
        List<Path> files = new ArrayList<>();
        try {
            for (Path entry : new TreeSet<>(MoreFiles.listFiles(folder))) {
                boolean isShown = !String.valueOf(entry.getFileName()).startsWith(".");
                if (isShown && (Files.isRegularFile(entry) || !Files.exists(entry))) {
                    files.add(entry);
                } else if (isShown && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS) && enters.test(entry)) {
                    files.addAll(files(entry, enters));
                }
            }
            return files;
        } catch (IOException toldWhenItIsRead) {
            return List.of(folder);
        }
    }

    /** The files in a folder and below that may hold levels, going by their names. */
    static Stream<Path> levelFiles(Path folder) {
        return files(folder, entry -> !hasOtherName(entry)).stream().filter(file -> !hasOtherName(file));
    }

    /** Whether an entry is one that is passed over in a folder, going by its name. */
    public static boolean hasOtherName(Path entry) {
        return OTHER_NAMES.matcher(String.valueOf(entry.getFileName())).matches()
                || (OTHER_EXTENSIONS.matcher(InputFiles.extension(entry)).matches() && !Files.isDirectory(entry));
    }

    /** Whether a file is one that is passed over in a folder, going by what is in it. */
    public static boolean hasOtherContent(Path file) {
        if (!Set.of("csv", "tsv", "xml", "json").contains(InputFiles.extension(file)) || !Files.isRegularFile(file)) {
            return false;
        }
        try {
            Input input = Input.of(file.toString(), file);
            return isTable(input) || isCompanion(input);
        } catch (LevelException toldWhenItIsRead) {
            return false;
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
                : input.hasExtension("json") && !input.members().isEmpty() && TiledFiles.isPart(input.text());
    }
}
