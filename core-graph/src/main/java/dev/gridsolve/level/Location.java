package dev.gridsolve.level;

/**
 * A place in a level's text, counted from 1.
 *
 * @param file empty unless the place is in another file than the level's, such as one of the maps of a world
 */
public record Location(int line, int column, String file) {
    public Location(int line, int column) {
        this(line, column, "");
    }

    /** The same line and column of another file. */
    public Location in(String other) {
        return new Location(line, column, other);
    }

    @Override
    public String toString() {
        return (file.isEmpty() ? "" : file + ":") + line + ":" + column;
    }
}
