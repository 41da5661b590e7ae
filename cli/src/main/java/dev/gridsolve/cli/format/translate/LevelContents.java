package dev.gridsolve.cli.format.translate;

import dev.gridsolve.cli.format.map.EditorMap;
import dev.gridsolve.cli.format.map.EditorWorld;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.text.Words;
import java.util.List;

/** The things on all the layers of one level. */
record LevelContents(EditorWorld.Level level, List<LayerContents> layers) {
    static LevelContents of(EditorWorld.Level level, Meanings meanings) {
        EditorMap map = level.map().get();
        try {
            return new LevelContents(
                    level,
                    map.layers().stream()
                            .map(layer -> new LayerContents(layer, level, meanings))
                            .toList());
        } catch (LevelException e) {
            throw !level.file().isEmpty()
                    ? new LevelException(
                            "cannot read " + Words.quote(level.name()) + ": " + e.getMessage(), level.location())
                    : e;
        }
    }

    EditorMap map() {
        return level.map().get();
    }

    List<Thing> things() {
        return layers.stream().flatMap(layer -> layer.things().stream()).toList();
    }
}
