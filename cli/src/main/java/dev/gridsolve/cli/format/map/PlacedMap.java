package dev.gridsolve.cli.format.map;

import com.google.common.base.Suppliers;
import dev.gridsolve.level.Location;
import java.util.function.Supplier;

/**
 * One of the maps that lie side by side in a world, or a single one.
 *
 * @param corner where its top left is in the world
 * @param depth a greater one is further up
 * @param location where the world's file lists it
 * @param file its own file, of which the locations in its map speak; empty if it has none
 */
public record PlacedMap(
        String name, Point corner, int depth, Location location, String file, Supplier<EditorMap> reader) {
    public PlacedMap {
        reader = Suppliers.memoize(reader::get);
    }

    /** The map, which is read when it is first asked for. */
    public EditorMap read() {
        return reader.get();
    }

    /** A location in the map, with the file that it is in. */
    public Location locate(Location inMap) {
        return file.isEmpty() ? inMap : inMap.in(file);
    }
}
