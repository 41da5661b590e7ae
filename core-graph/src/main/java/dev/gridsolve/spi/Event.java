package dev.gridsolve.spi;

import dev.gridsolve.grid.Cell;
import java.util.List;

/**
 * A step that matters, for the list under a solution and the numbers in a picture.
 *
 * @param text "key a", "door A", "exit"; without the place, which the host adds
 * @param trail the cells passed on a long move, such as a slide over ice, if it ends where the player now is;
 *     otherwise those that something thrown passed through
 */
public record Event(String text, Cell at, List<Cell> trail) {
    public Event(String text, Cell at) {
        this(text, at, List.of());
    }
}
