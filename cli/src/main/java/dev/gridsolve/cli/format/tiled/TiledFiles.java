package dev.gridsolve.cli.format.tiled;

import com.google.common.collect.Streams;
import dev.gridsolve.cli.format.document.Element;
import dev.gridsolve.cli.format.document.InputFiles;
import dev.gridsolve.cli.format.document.Json;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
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

    /** Reads a file that another refers to. Its extension tells the syntax, as it does in Tiled. */
    static <T> T follow(Path from, Element reference, String relative, BiFunction<Element, Path, T> reader) {
        return InputFiles.follow(from, reference, relative, (file, bytes) -> {
            boolean isJson = JSON_EXTENSIONS.contains(InputFiles.extension(file));
            return reader.apply(isJson ? Json.parse(bytes, CELLS) : Tmx.parse(bytes), file);
        });
    }

    /** The files in a folder whose names match, in order; none if the folder cannot be listed. */
    static List<Path> list(Path folder, String glob) {
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
            return Streams.stream(entries).filter(Files::isRegularFile).sorted().toList();
        } catch (IOException unlisted) {
            return List.of();
        }
    }
}
