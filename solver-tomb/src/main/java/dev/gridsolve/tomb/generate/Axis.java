package dev.gridsolve.tomb.generate;

/**
 * One side of a level. Mazes are made on a lattice of odd length: rooms on the odd lines, and walls or passages on the
 * even ones. A level of even length draws the middle line of passages twice, and a very small one has no outer wall.
 *
 * @param length in cells of the finished level
 */
record Axis(int length) {
    private static final int SHORTEST_WALLED = 5;

    int rooms() {
        return (length + 1 - 2 * margin()) / 2;
    }

    /** The length of the lattice, outer walls included. */
    int lines() {
        return 2 * rooms() + 1;
    }

    /** Whether the lattice line is drawn twice. */
    boolean isStretched(int line) {
        return length % 2 == 0 && line == stretchedLine();
    }

    /** Where the lattice line is drawn, the first time; outside the level for an outer wall that is left out. */
    int position(int line) {
        return line - 1 + margin() + (length % 2 == 0 && line > stretchedLine() ? 1 : 0);
    }

    private int stretchedLine() {
        return 2 * ((rooms() + 1) / 2);
    }

    private int margin() {
        return length >= SHORTEST_WALLED ? 1 : 0;
    }
}
