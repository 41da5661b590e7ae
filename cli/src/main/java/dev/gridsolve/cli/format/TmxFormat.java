package dev.gridsolve.cli.format;

import com.google.common.collect.Iterators;
import dev.gridsolve.cli.format.tiled.TiledMaps;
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
    public Iterator<LevelSource> open(Input input) {
        return Iterators.singletonIterator(LevelSource.of(
                input.name(), () -> TiledMaps.read(TiledMaps.parse(input.text()), input.path())::blueprint));
    }
}
