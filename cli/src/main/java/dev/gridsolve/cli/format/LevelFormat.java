package dev.gridsolve.cli.format;

import dev.gridsolve.level.LevelException;
import java.util.Iterator;

/**
 * A kind of file other than level text. Every run creates all of these, so each only recognises its files, and leaves
 * the reading to classes that load when one turns up.
 */
interface LevelFormat {
    /** Decides by the file's extension or its first characters. */
    boolean recognises(Input input);

    /**
     * The levels in the file, in order.
     *
     * @throws LevelException if they cannot even be listed
     */
    Iterator<LevelSource> open(Input input, Grouping grouping);
}
