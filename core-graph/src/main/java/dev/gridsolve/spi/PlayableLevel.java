package dev.gridsolve.spi;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Options;
import dev.gridsolve.level.Setting;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Limits;
import java.util.List;

/**
 * A level with its game: the base of a game's typed API. Immutable, and safe to use from many threads.
 *
 * @param <L> the game's level
 */
public abstract class PlayableLevel<L> {
    private final Game<L> game;
    private final Spawns<L> spawns;

    /**
     * Reads a level from its text.
     *
     * @param overrides options that win over the header's
     */
    protected PlayableLevel(Game<L> game, String text, Setting... overrides) {
        this(game, game.notation().read(text, List.of(overrides)));
    }

    protected PlayableLevel(Game<L> game, Blueprint blueprint) {
        this.game = game;
        this.spawns = Spawns.of(game, blueprint);
    }

    /** The text of a new level from the game's {@link Generator}. */
    protected static String generate(Game<?> game, long seed, Setting... options) {
        Generator generator = game.generator().orElseThrow();
        return generator
                .generate(seed, Options.of(generator.options(), List.of(options)), Budget.unlimited())
                .orElseThrow();
    }

    /** What winning means here, with the defaults that were assumed. */
    public String goal() {
        return game.goal(spawns.first());
    }

    /** Solves with no limit but the heap. */
    public Answer solve() {
        return solve(Limits.NONE);
    }

    /** The cheapest way to win, or at a limit the best so far. */
    public Answer solve(Limits limits) {
        return spawns.solve(game.solvers().get(0), limits.start());
    }

    /**
     * Solves with one of the game's algorithms, by the name that {@code --algorithm} takes.
     *
     * @throws LevelException if the algorithm cannot take this level
     */
    public Answer solve(String algorithm, Limits limits) {
        Solver<L> chosen = game.solvers().stream()
                .filter(solver -> solver.name().equals(algorithm))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no such algorithm: " + algorithm));
        return spawns.solve(chosen, limits.start());
    }

    /** Whether the level can be won and can never strand a player, with no limit but the heap. */
    public Verdict check() {
        return check(Limits.NONE);
    }

    public Verdict check(Limits limits) {
        return spawns.check(game.checker().orElseThrow(), limits.start());
    }

    /** How the designer knows a cell of an event or a verdict: by row and column, or in a graph by its name. */
    public String place(Cell cell) {
        return spawns.open("").blueprint().place(cell);
    }

    /** Plays moves through the rules. */
    public Replay replay(String moves) {
        return spawns.replay(moves);
    }

    /** A new game, to be played a move at a time. Of several alternative starts, it has the first. */
    public Play play() {
        return game.play(spawns.first());
    }
}
