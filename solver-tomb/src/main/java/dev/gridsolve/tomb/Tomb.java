package dev.gridsolve.tomb;

import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Setting;
import dev.gridsolve.spi.PlayableLevel;
import dev.gridsolve.tomb.model.Dungeon;
import dev.gridsolve.tomb.plugin.TombGame;

/**
 * A tomb level, read from text or made by a {@link TombBuilder}. Immutable, and safe to use from many threads. Its
 * algorithms are {@code auto}, {@code bfs}, {@code dijkstra}, {@code astar} and {@code idastar}.
 *
 * <pre>{@code
 * Answer.Win win = Tomb.read("@.a.A*").solve().orElseThrow();
 * System.out.println(win.moves() + " costs " + win.cost());
 * }</pre>
 */
public final class Tomb extends PlayableLevel<Dungeon> {
    private static final TombGame GAME = new TombGame();

    private Tomb(String text, Setting... overrides) {
        super(GAME, text, overrides);
    }

    Tomb(Blueprint blueprint) {
        super(GAME, blueprint);
    }

    /**
     * Reads a level from its text.
     *
     * @param overrides options that win over the header's
     * @throws LevelException if the text is no tomb
     */
    public static Tomb read(String text, Setting... overrides) {
        return new Tomb(text, overrides);
    }

    /**
     * The text of a new level that is proven solvable and free of soft-locks. Equal seeds and options give equal text.
     *
     * @throws LevelException if no level can have these options
     */
    public static String generate(long seed, Setting... options) {
        return generate(GAME, seed, options);
    }
}
