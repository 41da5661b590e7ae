package dev.gridsolve.level;

import dev.gridsolve.grid.Cell;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One level out of a file that may hold several.
 *
 * @param title what the file calls it, or empty; a {@code title} line in the text wins
 * @param line where the text starts in the file, from 1
 */
public record Excerpt(String title, int line, String text) {
    LevelException error(String problem, int offset) {
        return new LevelException(problem, locate(offset));
    }

    /** Locates cells by their offsets, which are negative for cells that were not written. */
    Function<Cell, @Nullable Location> locator(ToIntFunction<Cell> offsets) {
        return cell -> offsets.applyAsInt(cell) < 0 ? null : locate(offsets.applyAsInt(cell));
    }

    private Location locate(int offset) {
        int number = line;
        int start = 0;
        for (int end = text.indexOf('\n'); end >= 0 && end < offset; end = text.indexOf('\n', start)) {
            number++;
            start = end + 1;
        }
        return new Location(number, 1 + text.codePointCount(start, offset));
    }
}
