package dev.gridsolve.cli.format;

import dev.gridsolve.cli.format.map.EditorWorld;
import dev.gridsolve.cli.format.tiled.TiledWorlds;
import java.util.Iterator;

/** Tiled maps that a {@code .world} lays side by side. */
final class TiledWorldFormat implements LevelFormat {
    @Override
    public boolean recognises(Input input) {
        return input.extension().equals("world");
    }

    @Override
    public Iterator<LevelSource> open(Input input, Grouping grouping) {
        EditorWorld world = TiledWorlds.read(input.text(), input.path());
        return EditorLevel.list(input.name(), "", world, grouping.joins(world, true))
                .iterator();
    }
}
