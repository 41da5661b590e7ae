package dev.gridsolve.cli.format;

import com.google.common.collect.Iterators;
import dev.gridsolve.cli.format.map.EditorWorld;
import dev.gridsolve.cli.format.tiled.TiledMaps;
import dev.gridsolve.cli.format.tiled.Tmx;
import java.util.Iterator;

/** A Tiled map in XML. */
final class TmxFormat implements LevelFormat {
    @Override
    public boolean recognises(Input input) {
        return input.extension().equals("tmx")
                || input.head().startsWith("<?xml")
                || input.head().startsWith("<map ");
    }

    @Override
    public Iterator<LevelSource> open(Input input, Grouping grouping) {
        return Iterators.singletonIterator(LevelSource.of(
                input.name(),
                () -> new EditorLevel(EditorWorld.of(TiledMaps.read(Tmx.parse(input.bytes()), input.path())))));
    }
}
