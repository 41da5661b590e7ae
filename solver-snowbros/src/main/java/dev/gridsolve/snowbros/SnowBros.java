package dev.gridsolve.snowbros;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Options;
import dev.gridsolve.level.Setting;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Limits;
import dev.gridsolve.snowbros.plugin.SnowBrosGame;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Generator;
import dev.gridsolve.spi.Play;
import dev.gridsolve.spi.Replay;
import dev.gridsolve.spi.Verdict;
import java.util.List;

/**
 * A Snow Bros level. Immutable, and safe to use from many threads.
 *
 * <pre>{@code
 * Answer.Win win = SnowBros.read("@..e\n####").solve().orElseThrow();
 * System.out.println(win.moves() + " costs " + win.cost());
 * }</pre>
 */
public final class SnowBros {
    private static final SnowBrosGame GAME = new SnowBrosGame();

    private final Stage stage;

    private SnowBros(Stage stage) {
        this.stage = stage;
    }

    /**
     * Reads a level from its text.
     *
     * @param overrides options that win over the header's
     * @throws LevelException if the text is no level
     */
    public static SnowBros read(String text, Setting... overrides) {
        return new SnowBros(GAME.level(GAME.notation().read(text, List.of(overrides))));
    }

    /**
     * The text of a new level that is proven sound. Equal seeds and options give equal text.
     *
     * @throws LevelException if no level can have these options
     */
    public static String generate(long seed, Setting... options) {
        Generator generator = GAME.generator().orElseThrow();
        return generator
                .generate(seed, Options.of(generator.options(), List.of(options)), Budget.unlimited())
                .orElseThrow();
    }

    /** What winning means here. */
    public String goal() {
        return GAME.goal(stage);
    }

    /** Solves with no limit but the heap. A crowd with threats or several players may then take many minutes. */
    public Answer solve() {
        return solve(Limits.NONE);
    }

    /** The cheapest way to win, or at a limit the best so far with a lower bound. */
    public Answer solve(Limits limits) {
        return GAME.solve(stage, limits.start());
    }

    /** Whether the level can be won and can never strand a player, with no limit but the heap. */
    public Verdict check() {
        return check(Limits.NONE);
    }

    public Verdict check(Limits limits) {
        return GAME.check(stage, limits.start());
    }

    /** Plays moves through the rules. */
    public Replay replay(String moves) {
        return Replay.of(play(), moves);
    }

    /** A new game, to be played a move at a time. */
    public Play play() {
        return GAME.play(stage);
    }
}
