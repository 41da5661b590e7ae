package dev.gridsolve.cli.format.tiled;

import com.google.common.io.Files;
import com.google.common.primitives.Ints;
import dev.gridsolve.cli.format.document.Element;
import dev.gridsolve.cli.format.document.InputFiles;
import dev.gridsolve.cli.format.document.Json;
import dev.gridsolve.cli.format.map.EditorMap;
import dev.gridsolve.cli.format.map.PlacedMap;
import dev.gridsolve.cli.format.map.Point;
import dev.gridsolve.text.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Reads a {@code .world}, which lists maps or finds them by their names. A level is called as its file is. */
public final class TiledWorlds {
    private TiledWorlds() {}

    public static List<PlacedMap> read(byte[] json, Path file) {
        Element world = Json.parse(json);
        List<PlacedMap> levels = new ArrayList<>();
        for (Element map : world.nodes("maps")) {
            levels.add(level(file, map, map.text("fileName"), Point.of(map, "x", "y")));
        }
        for (Element pattern : world.nodes("patterns")) {
            Pattern names = compile(pattern);
            for (Path map : TiledFiles.list(file.toAbsolutePath().resolveSibling(""), "*")) {
                String name = String.valueOf(map.getFileName());
                Matcher match = names.matcher(name);
                if (match.find()) {
                    Point corner =
                            new Point(position(pattern, match.group(1), "X"), position(pattern, match.group(2), "Y"));
                    levels.add(level(file, pattern, name, corner));
                }
            }
        }
        if (levels.isEmpty()) {
            throw world.error("the world has no maps");
        }
        return levels;
    }

    private static PlacedMap level(Path file, Element entry, String relative, Point corner) {
        String name = Files.getNameWithoutExtension(relative.replace('\\', '/'));
        Supplier<EditorMap> reader = () -> TiledFiles.follow(file, entry, relative, TiledMaps::read);
        return new PlacedMap(name, corner, 0, entry.location(), InputFiles.beside(file, relative), reader);
    }

    private static double position(Element pattern, String digits, String axis) {
        Integer index = Ints.tryParse(String.valueOf(digits));
        if (index == null) {
            throw pattern.error("the pattern takes " + Words.quote(String.valueOf(digits)) + " for a number");
        }
        return index * pattern.number("multiplier" + axis, 1) + pattern.number("offset" + axis, 0);
    }

    private static Pattern compile(Element pattern) {
        try {
            Pattern names = Pattern.compile(pattern.text("regexp"));
            if (names.matcher("").groupCount() != 2) {
                throw pattern.error("the pattern must capture two numbers, x and y");
            }
            return names;
        } catch (PatternSyntaxException e) {
            throw pattern.error("the pattern is no regular expression: " + e.getDescription());
        }
    }
}
