package dev.gridsolve.snowbros;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Setting;
import dev.gridsolve.snowbros.plugin.SnowBrosGame;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.spi.PlayableLevel;

/**
 * A Snow Bros level. With no limit, solving a crowd with threats or several players may take many minutes.
 *
 * <pre>{@code
 * Answer.Win win = SnowBros.read("@..e\n####").solve().orElseThrow();
 * System.out.println(win.moves() + " costs " + win.cost());
 * }</pre>
 */
public final class SnowBros extends PlayableLevel<Stage> {
    private static final SnowBrosGame GAME = new SnowBrosGame();

    private SnowBros(String text, Setting... overrides) {
        super(GAME, text, overrides);
    }

    /**
     * Reads a level from its text.
     *
     * @param overrides options that win over the header's
     * @throws LevelException if the text is no level
     */
    public static SnowBros read(String text, Setting... overrides) {
        return new SnowBros(text, overrides);
    }

    /**
     * The text of a new level that is proven sound. Equal seeds and options give equal text.
     *
     * @throws LevelException if no level can have these options
     */
    public static String generate(long seed, Setting... options) {
        return generate(GAME, seed, options);
    }
}
