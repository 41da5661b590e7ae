package dev.gridsolve.paint;

import dev.gridsolve.grid.Cell;

/**
 * A line that a picture draws between two cells.
 *
 * @param colour an index into the host's palette, as in a {@link Look}
 */
public record Link(Kind kind, Cell from, Cell to, int colour) {
    /** What one end is to the other. */
    public enum Kind {
        /** A switch or a plate, and what it works. */
        WORKS,
        /** A teleporter, and where it puts the player. */
        LEADS
    }

    public static Link works(Cell from, Cell to, int colour) {
        return new Link(Kind.WORKS, from, to, colour);
    }

    public static Link leads(Cell from, Cell to, int colour) {
        return new Link(Kind.LEADS, from, to, colour);
    }
}
