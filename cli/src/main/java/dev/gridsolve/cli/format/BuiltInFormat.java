package dev.gridsolve.cli.format;

import com.google.common.collect.Iterators;
import dev.gridsolve.cli.format.document.Element;
import dev.gridsolve.cli.format.document.Json;
import dev.gridsolve.cli.format.dot.DotLevels;
import dev.gridsolve.cli.format.ldtk.LdtkProject;
import dev.gridsolve.cli.format.tiled.TiledFiles;
import dev.gridsolve.cli.format.tiled.TiledWorlds;
import dev.gridsolve.cli.format.tiled.Tmx;
import dev.gridsolve.level.Location;
import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The built-in formats, in the order in which they are asked. */
enum BuiltInFormat implements LevelFormat {
    /** A graph in Graphviz's language. Under any other name, {@link LevelSource.Text} knows one by its text. */
    DOT,
    /** An LDtk project, or the file of one of its levels. */
    LDTK,
    /** Tiled maps that a {@code .world} lays side by side. */
    TILED_WORLD,
    /** One {@code {"id": …, "level": "…"}} a line. */
    JSON_LINES,
    JSON_OBJECT,
    /** A Tiled map in XML. */
    TMX;

    @Override
    public boolean recognises(Input input) {
        return switch (this) {
            case DOT -> input.hasExtension("dot", "gv");
            case LDTK -> input.hasExtension("ldtk", "ldtkl") || input.members().contains("__header__");
            case TILED_WORLD -> input.hasExtension("world");
            case JSON_LINES -> input.hasExtension("jsonl", "ndjson") || startsWithEntry(input);
            case JSON_OBJECT -> input.hasExtension("tmj") || !input.members().isEmpty();
            case TMX ->
                input.hasExtension("tmx")
                        || input.head().startsWith("<?xml")
                        || input.head().startsWith("<map ");
        };
    }

    @Override
    public Iterator<LevelSource> open(Input input, Grouping grouping) {
        return switch (this) {
            case DOT ->
                Iterators.singletonIterator(input.level(input.name(), () -> {
                    String text = input.text();
                    return (notation, flags) -> DotLevels.read(text, notation, flags);
                }));
            case LDTK -> EditorLevel.list(input, LdtkProject.read(input.bytes(), input.path()), grouping, false);
            case TILED_WORLD ->
                EditorLevel.list(input, Map.of("", TiledWorlds.read(input.bytes(), input.path())), grouping, true);
            case JSON_LINES -> new JsonLines(input);
            case JSON_OBJECT -> Iterators.singletonIterator(ofJsonObject(input));
            case TMX ->
                Iterators.singletonIterator(
                        input.level(input.name(), () -> EditorLevel.ofTiled(Tmx.parse(input.bytes()), input.path())));
        };
    }

    /** A Tiled map, or a level as a line of a {@code .jsonl} file has it. */
    private static LevelSource ofJsonObject(Input input) {
        AtomicReference<@Nullable Location> quotedAt = new AtomicReference<>();
        Supplier<LevelSource.Loaded> loader = () -> {
            Element root = Json.parse(input.bytes(), TiledFiles.CELLS, JsonLines.LEVEL);
            if (root.has(JsonLines.LEVEL)) {
                quotedAt.set(root.location());
                return new LevelSource.Text(root.text(JsonLines.LEVEL));
            }
            if (!root.has("tilewidth") && !root.has("layers") && !root.has("object")) {
                throw root.error("this JSON object is no Tiled map and has no \"level\"; a level in JSON is an array of"
                        + " rows, and an LDtk project's name ends in .ldtk");
            }
            return EditorLevel.ofTiled(root, input.path());
        };
        return new LevelSource(input.file(), input.name(), input::name, loader, quotedAt::get);
    }

    /** The first object is on one line, which may be too long to have been seen whole. */
    private static boolean startsWithEntry(Input input) {
        return input.members().contains(JsonLines.LEVEL)
                && (input.head().length() >= Input.LONGEST_HEAD / 4
                        || Json.opening(input.head()).isClosed());
    }
}
