package dev.gridsolve.cli.format;

import com.google.common.collect.Iterators;
import dev.gridsolve.cli.format.document.Json;
import dev.gridsolve.cli.format.dot.DotLevels;
import dev.gridsolve.cli.format.ldtk.LdtkProject;
import dev.gridsolve.cli.format.map.EditorWorld;
import dev.gridsolve.cli.format.tiled.TiledWorlds;
import dev.gridsolve.cli.format.tiled.Tmx;
import java.io.IOException;
import java.util.Iterator;
import java.util.function.Supplier;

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
            case LDTK -> input.hasExtension("ldtk", "ldtkl") || input.startsWithMember("__header__");
            case TILED_WORLD -> input.hasExtension("world");
            case JSON_LINES -> input.hasExtension("jsonl", "ndjson") || startsWithEntry(input);
            case JSON_OBJECT -> input.hasExtension("tmj") || input.startsJsonObject();
            case TMX ->
                input.hasExtension("tmx")
                        || input.head().startsWith("<?xml")
                        || input.head().startsWith("<map ");
        };
    }

    @Override
    public Iterator<LevelSource> open(Input input, Grouping grouping) throws IOException {
        return switch (this) {
            case DOT ->
                only(input, () -> {
                    String text = input.text();
                    return (notation, flags) -> DotLevels.read(text, notation, flags);
                });
            case LDTK ->
                LdtkProject.read(input.text(), input.path()).entrySet().stream()
                        .flatMap(world -> EditorLevel.list(
                                input.name(), world.getKey(), world.getValue(), grouping.joins(world.getValue(), false))
                                .stream())
                        .toList()
                        .iterator();
            case TILED_WORLD -> {
                EditorWorld world = TiledWorlds.read(input.text(), input.path());
                yield EditorLevel.list(input.name(), "", world, grouping.joins(world, true))
                        .iterator();
            }
            case JSON_LINES -> new JsonLines(input.name(), input.stream());
            case JSON_OBJECT -> Iterators.singletonIterator(new JsonObject(input));
            case TMX -> only(input, () -> EditorLevel.ofTiled(Tmx.parse(input.bytes()), input.path()));
        };
    }

    /** The first object is on one line, which may be too long to have been seen whole. */
    private static boolean startsWithEntry(Input input) {
        return input.startsWithMember(JsonEntry.LEVEL)
                && (input.head().length() >= Input.LONGEST_HEAD / 4
                        || Json.opening(input.head()).isClosed());
    }

    private static Iterator<LevelSource> only(Input input, Supplier<LevelSource.Loaded> loader) {
        return Iterators.singletonIterator(LevelSource.of(input.name(), loader));
    }
}
