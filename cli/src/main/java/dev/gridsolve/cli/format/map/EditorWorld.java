package dev.gridsolve.cli.format.map;

import dev.gridsolve.level.Location;
import java.util.List;
import java.util.function.Supplier;

/**
 * Levels that lie side by side, or a single one.
 *
 * @param levels at least one
 */
public record EditorWorld(List<Level> levels) {
    /**
     * A level that may not have been read yet.
     *
     * @param corner where its top left is in the world
     * @param depth a greater one is further up
     * @param location where the world's file lists it
     * @param isApart whether it has a file of its own, of which the locations in its map speak
     */
    public record Level(
            String name, Point corner, int depth, Location location, boolean isApart, Supplier<EditorMap> map) {
        private Level loaded() {
            EditorMap read = map.get();
            return new Level(name, corner, depth, location, isApart, () -> read);
        }

        /** The nearest that the world's file has to a location in the map. */
        public Location locate(Location inMap) {
            return isApart ? location : inMap;
        }
    }

    /** The same world, with the files of all its levels read. */
    public EditorWorld loaded() {
        return new EditorWorld(levels.stream().map(Level::loaded).toList());
    }

    public static EditorWorld of(EditorMap map) {
        return new EditorWorld(List.of(new Level("", Point.ORIGIN, 0, map.location(), false, () -> map)));
    }
}
