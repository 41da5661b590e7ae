package dev.gridsolve.spi;

import dev.gridsolve.grid.Cell;
import java.util.List;

/**
 * A step that matters, for the list under a solution and the numbers in a picture.
 *
 * @param text "key a", "door A", "exit"; without the place, which the host adds
 * @param trail the cells that something thrown passed through, if anything did
 */
public record Event(String text, Cell at, List<Cell> trail) {
    public Event(String text, Cell at) {
        this(text, at, List.of());
    }
}
