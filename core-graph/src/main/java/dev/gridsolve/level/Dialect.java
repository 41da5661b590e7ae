package dev.gridsolve.level;

import java.util.Map;
import java.util.Set;

/** Gives glyphs meanings that depend on what else is drawn, as in "S is the start on a map with no @". */
@FunctionalInterface
public interface Dialect {
    /**
     * Decides for one grid.
     *
     * @param drawn each glyph in the grid that the legend does not name, once
     * @param named the tiles that the legend gives to the other glyphs in the grid
     * @return the glyphs of {@code drawn} that change their meaning
     */
    Map<Character, Tile> meanings(String drawn, Set<Tile> named);
}
