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
     * @param file its own file, of which the locations in its map speak; empty if it has none
     */
    public record Level(String name, Point corner, int depth, Location location, String file, Supplier<EditorMap> map) {
        private Level loaded() {
            EditorMap read = map.get();
            return new Level(name, corner, depth, location, file, () -> read);
        }

        /** A location in the map, with the file that it is in. */
        public Location locate(Location inMap) {
            return file.isEmpty() ? inMap : inMap.in(file);
        }
    }

    /** The same world, with the files of all its levels read. */
    public EditorWorld loaded() {
        return new EditorWorld(levels.stream().map(Level::loaded).toList());
    }

    public static EditorWorld of(EditorMap map) {
        return new EditorWorld(List.of(new Level("", Point.ORIGIN, 0, map.location(), "", () -> map)));
    }
}
