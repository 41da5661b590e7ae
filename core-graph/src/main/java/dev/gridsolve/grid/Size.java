package dev.gridsolve.grid;

/** The columns and rows of a grid. */
public record Size(int width, int height) {
    /** The longest side that a level or a map may have. */
    public static final int MAX_SIDE = 4096;

    /** As users write it: {@code WIDTHxHEIGHT}. */
    @Override
    public String toString() {
        return width + "x" + height;
    }
}
