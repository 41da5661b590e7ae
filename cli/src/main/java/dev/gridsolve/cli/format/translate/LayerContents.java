package dev.gridsolve.cli.format.translate;

import dev.gridsolve.cli.format.map.EditorWorld;
import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.cli.format.map.Layer;
import dev.gridsolve.cli.format.map.MapObject;
import dev.gridsolve.cli.format.map.Stamp;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import dev.gridsolve.level.Tile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The things on one layer. */
final class LayerContents {
    /** More different tiles than any set of tilesets has, so the layer is noise. */
    private static final int MOST_STAMPS = 1 << 16;

    private final Layer layer;
    private final EditorWorld.Level level;
    private final Meanings meanings;
    private final Meaning meaning;
    private final Map<List<Label>, Meaning> tilesets = new HashMap<>();
    private final Map<Integer, Thing> tiles = new LinkedHashMap<>();
    private final List<Thing> things = new ArrayList<>();

    LayerContents(Layer layer, EditorWorld.Level level, Meanings meanings) {
        this.layer = layer;
        this.level = level;
        this.meanings = meanings;
        Meaning inner = null;
        for (List<Label> labels : layer.labels()) {
            inner = meanings.of(labels, inner);
        }
        meaning = Objects.requireNonNull(inner);
        layer.patches().forEach(patch -> patch.cells().forEach((index, id) -> tile(id).meaning().cells++));
        layer.objects().forEach(object -> add(object.stamp(), object, object.location()));
    }

    Layer layer() {
        return layer;
    }

    Location location() {
        return level.locate(layer.location());
    }

    /** What the layer itself means. */
    Meaning meaning() {
        return meaning;
    }

    List<Thing> things() {
        return things;
    }

    /** What an id in its cells stands for. */
    Thing tile(int id) {
        Thing thing = tiles.get(id);
        if (thing == null) {
            if (tiles.size() == MOST_STAMPS) {
                throw new LevelException("the layer has over " + MOST_STAMPS + " different tiles", layer.location());
            }
            thing = add(layer.stamps().apply(id), null, layer.location());
            tiles.put(id, thing);
        }
        return thing;
    }

    /** Whether anything on it is more than bare ground. */
    boolean hasMoreThan(Tile ground) {
        return things.stream().anyMatch(thing -> thing.meaning().tile != null && !ground.equals(thing.meaning().tile));
    }

    private Thing add(Stamp stamp, @Nullable MapObject object, Location location) {
        Meaning tileset = tilesets.computeIfAbsent(stamp.tileset(), labels -> meanings.of(labels, meaning));
        Thing thing = new Thing(stamp, object, meanings.of(stamp.labels(), tileset), level.locate(location));
        things.add(thing);
        return thing;
    }
}
