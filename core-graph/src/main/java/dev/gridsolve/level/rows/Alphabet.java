package dev.gridsolve.level.rows;

/** What a level's cells may hold, which decides whether a comma or a bracket is a cell or syntax. */
public interface Alphabet {
    boolean isGlyph(char character);

    /** Whether the text can be one cell of a grid whose cells are written apart. */
    boolean isCell(String text);

    /** Whether a line {@code ---} starts a floor. */
    boolean hasFloors();
}
