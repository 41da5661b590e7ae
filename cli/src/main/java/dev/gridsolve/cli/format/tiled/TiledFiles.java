package dev.gridsolve.cli.format.tiled;

import com.google.common.io.MoreFiles;
import dev.gridsolve.cli.format.document.Element;
import dev.gridsolve.cli.format.document.InputFiles;
import dev.gridsolve.cli.format.document.Json;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Finds and parses the files that Tiled keeps beside a map. */
public final class TiledFiles {
    /** The member that has a layer's cells. */
    public static final String CELLS = "data";

    private static final Set<String> JSON_EXTENSIONS = Set.of("json", "tmj", "tsj", "tj", "tiled-project");

    private TiledFiles() {}

    /** Whether the JSON is a tileset or a template. */
    public static boolean isPart(String json) {
        return Stream.of("tileset", "template")
                .anyMatch(type -> json.contains('"' + type + '"')
                        && Json.parse(json, 1, Set.of(CELLS)).text("type", "").equals(type));
    }

    /** The extension tells the syntax, as it does in Tiled. */
    static Element parse(Path file, byte[] bytes) {
        return JSON_EXTENSIONS.contains(MoreFiles.getFileExtension(file).toLowerCase(Locale.ROOT))
                ? Json.parse(InputFiles.decode(bytes), 1, Set.of(CELLS))
                : Tmx.parse(bytes);
    }

    /** The files in a folder whose names match, in order; none if the folder cannot be listed. */
    static List<Path> list(Path folder, String glob) {
        List<Path> files = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
            entries.forEach(files::add);
        } catch (IOException unlisted) {
            return List.of();
        }
        return files.stream().filter(Files::isRegularFile).sorted().toList();
    }
}
