package dev.gridsolve.tomb;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Options;
import dev.gridsolve.level.Setting;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Limits;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Generator;
import dev.gridsolve.spi.Play;
import dev.gridsolve.spi.Replay;
import dev.gridsolve.spi.Verdict;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.plugin.TombGame;
import dev.gridsolve.tomb.solve.AutoSolver;
import java.util.List;

/**
 * A tomb level. Immutable, and safe to use from many threads.
 *
 * <pre>{@code
 * Answer.Win win = Tomb.read("@.a.A*").solve().orElseThrow();
 * System.out.println(win.moves() + " costs " + win.cost());
 * }</pre>
 */
public final class Tomb {
    private static final TombGame GAME = new TombGame();

    private final Maze maze;

    private Tomb(Maze maze) {
        this.maze = maze;
    }

    /**
     * Reads a level from its text.
     *
     * @param overrides options that win over the header's
     * @throws LevelException if the text is no tomb
     */
    public static Tomb read(String text, Setting... overrides) {
        return new Tomb(GAME.level(GAME.notation().read(text, List.of(overrides))));
    }

    /**
     * The text of a new level that is proven solvable and free of soft-locks. Equal seeds and options give equal text.
     *
     * @throws LevelException if no level can have these options
     */
    public static String generate(long seed, Setting... options) {
        Generator generator = GAME.generator().orElseThrow();
        return generator
                .generate(seed, Options.of(generator.options(), List.of(options)), Budget.unlimited())
                .orElseThrow();
    }

    /** What winning means here, with the defaults that were assumed. */
    public String goal() {
        return GAME.goal(maze);
    }

    /** Solves with no limit but the heap. */
    public Answer solve() {
        return solve(Limits.NONE);
    }

    public Answer solve(Limits limits) {
        return AutoSolver.solve(maze, limits.start());
    }

    /**
     * Solves with {@code auto}, {@code bfs}, {@code dijkstra}, {@code astar} or {@code idastar}.
     *
     * @throws LevelException if the algorithm cannot take this level
     */
    public Answer solve(String algorithm, Limits limits) {
        return GAME.solvers().stream()
                .filter(solver -> solver.name().equals(algorithm))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no such algorithm: " + algorithm))
                .solve(maze, limits.start());
    }

    /** Whether the level can be won and can never strand the player, with no limit but the heap. */
    public Verdict check() {
        return check(Limits.NONE);
    }

    public Verdict check(Limits limits) {
        return GAME.checker().orElseThrow().check(maze, limits.start());
    }

    /** Plays moves through the rules. */
    public Replay replay(String moves) {
        return Replay.of(play(), moves);
    }

    /** A new game, to be played a move at a time. */
    public Play play() {
        return GAME.play(maze);
    }
}
