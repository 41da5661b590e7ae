package dev.gridsolve.cli.format.translate;

import static java.util.Objects.requireNonNull;

import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.cli.format.map.Layer;
import dev.gridsolve.cli.format.map.MapObject;
import dev.gridsolve.cli.format.map.Stamp;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import dev.gridsolve.level.Tile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The things on one layer. */
final class LayerContents {
    /** More different tiles than any set of tilesets has, so the layer is noise. */
    private static final int MOST_STAMPS = 1 << 16;

    final Layer layer;

    /** What the layer's own labels mean. */
    final Thing itself;

    final List<Thing> things = new ArrayList<>();

    private final Meanings meanings;
    private final Map<List<Label>, Thing> tilesets = new HashMap<>();
    private final Map<Integer, Thing> tiles = new HashMap<>();

    LayerContents(Layer layer, Plot plot, Meanings meanings) {
        this.layer = layer;
        this.meanings = meanings;
        Thing inner = null;
        for (List<Label> labels : layer.labels()) {
            inner = meanings.explain(new Thing(plot, new Stamp(labels), null, layer.location(), inner));
        }
        itself = requireNonNull(inner);
        layer.patches().forEach(patch -> patch.cells().forEach((index, id) -> tile(id).cells++));
        layer.objects().forEach(object -> add(object.stamp(), object, object.location()));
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
        return things.stream().anyMatch(thing -> thing.tile != null && !ground.equals(thing.tile));
    }

    private Thing add(Stamp stamp, @Nullable MapObject object, Location location) {
        Thing tileset = tilesets.computeIfAbsent(
                stamp.tileset(),
                labels -> meanings.explain(new Thing(itself.plot, new Stamp(labels), null, layer.location(), itself)));
        Thing thing = meanings.explain(new Thing(itself.plot, stamp, object, location, tileset));
        things.add(thing);
        return thing;
    }
}
