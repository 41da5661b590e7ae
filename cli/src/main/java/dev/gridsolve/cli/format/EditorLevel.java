package dev.gridsolve.cli.format;

import dev.gridsolve.cli.format.document.Element;
import dev.gridsolve.cli.format.map.EditorWorld;
import dev.gridsolve.cli.format.tiled.TiledMaps;
import dev.gridsolve.cli.format.translate.Translated;
import dev.gridsolve.cli.format.translate.Translation;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Setting;
import java.nio.file.Path;
import java.util.List;

/** An editor's map in memory, or several that are played as one. */
record EditorLevel(EditorWorld world) implements LevelSource.Loaded {
    /**
     * A world as one level called {@code FILE}, or as levels called {@code FILE#LEVEL}.
     *
     * @param name the world's, if the file has several: then they are {@code FILE#WORLD} and {@code FILE#WORLD/LEVEL}
     */
    static List<LevelSource> list(String file, String name, EditorWorld world, boolean isJoined) {
        if (isJoined) {
            return List.of(source(name.isEmpty() ? file : file + "#" + name, world));
        }
        String prefix = file + "#" + (name.isEmpty() ? "" : name + "/");
        return world.levels().stream()
                .map(level -> source(prefix + level.name(), new EditorWorld(List.of(level))))
                .toList();
    }

    static EditorLevel ofTiled(Element map, Path file) {
        return new EditorLevel(EditorWorld.of(TiledMaps.read(map, file)));
    }

    private static LevelSource source(String name, EditorWorld world) {
        return LevelSource.of(name, () -> new EditorLevel(world.loaded()));
    }

    @Override
    public Blueprint read(Notation notation, List<Setting> flags) {
        return translate(notation, flags).blueprint();
    }

    @Override
    public Translated translate(Notation notation, List<Setting> flags) {
        return Translation.of(world, notation, flags);
    }
}
