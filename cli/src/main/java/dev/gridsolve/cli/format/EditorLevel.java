package dev.gridsolve.cli.format;

import dev.gridsolve.cli.format.document.Element;
import dev.gridsolve.cli.format.map.EditorMap;
import dev.gridsolve.cli.format.map.PlacedMap;
import dev.gridsolve.cli.format.map.Point;
import dev.gridsolve.cli.format.tiled.TiledMaps;
import dev.gridsolve.cli.format.translate.Translated;
import dev.gridsolve.cli.format.translate.Translation;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Setting;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** An editor's map in memory, or several that are played as one. */
record EditorLevel(List<PlacedMap> world) implements LevelSource.Loaded {
    /**
     * Each world as one level called {@code FILE#WORLD}, or as levels called {@code FILE#WORLD/LEVEL}. Of a file's only
     * world, which has no name, they are {@code FILE} and {@code FILE#LEVEL}.
     *
     * @param isDeclared whether the file exists only to say that its maps are a world
     */
    static Iterator<LevelSource> list(
            Input input, Map<String, List<PlacedMap>> worlds, Grouping grouping, boolean isDeclared) {
        List<LevelSource> levels = new ArrayList<>();
        worlds.forEach((name, world) -> {
            String whole = input.name() + (name.isEmpty() ? "" : "#" + name);
            if (grouping.joins(world, isDeclared)) {
                levels.add(input.level(whole, () -> load(world)));
            } else {
                String prefix = whole + (name.isEmpty() ? "#" : "/");
                world.forEach(map -> levels.add(input.level(prefix + map.name(), () -> load(List.of(map)))));
            }
        });
        return levels.iterator();
    }

    static EditorLevel ofTiled(Element root, Path file) {
        EditorMap map = TiledMaps.read(root, file);
        return new EditorLevel(List.of(new PlacedMap("", Point.ORIGIN, 0, map.location(), "", () -> map)));
    }

    private static EditorLevel load(List<PlacedMap> world) {
        world.forEach(PlacedMap::read);
        return new EditorLevel(world);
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
