package dev.gridsolve.spi;

import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Notation;
import dev.gridsolve.paint.Curve;
import dev.gridsolve.paint.Link;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;

/**
 * A game plugin, found through {@link ServiceLoader}. The host makes its commands, help, file formats, JSON,
 * verification and pictures from this. Most games extend {@code RuleBasedGame}, which needs only tiles and rules.
 *
 * <p>One instance serves many threads. Its constructor, {@link #id()} and {@link #summary()} run at every start of the
 * host, so they do no work.
 *
 * @param <L> a level, immutable
 */
public interface Game<L> {
    /** The game's name on the command line: lower-case letters, digits and hyphens. */
    String id();

    /** One line for the list of games. */
    String summary();

    Notation notation();

    /**
     * Gives a blueprint its meaning.
     *
     * @throws LevelException if the blueprint is no level of this game
     */
    L level(Blueprint blueprint);

    /** A new game on the level. Every answer is replayed through it, so it shares no logic with the solvers. */
    Play play(L level);

    /** At least one; the first is the default. */
    List<Solver<L>> solvers();

    /**
     * Solves from the middle of a game, for hints and to tell when it is lost. By default the answer is known only along
     * the first solver's route.
     *
     * @param played legal moves from the start, in the order of play
     * @return about the rest of the game: its cost, and its moves in the order of play
     */
    default Answer solveFrom(L level, List<Move> played, Budget budget) {
        Answer whole = solvers().get(0).solve(level, budget);
        if (!(whole instanceof Answer.Win win)) {
            return whole;
        }
        Play play = play(level);
        List<Move> route = play.schedule(play.syntax().read(win.moves()).moves());
        if (route.size() < played.size() || !route.subList(0, played.size()).equals(played)) {
            return new Answer.Unknown(Stop.GAVE_UP);
        }
        played.forEach(play::move);
        return Answer.bounded(
                win.cost() - play.cost(),
                play.syntax().write(route.subList(played.size(), route.size())),
                Math.max(0, win.lowerBound().orElse(0) - play.cost()));
    }

    /** What winning means on this level, with the defaults that were assumed: "collect 3 keys, then reach the exit". */
    default String goal(L level) {
        return "";
    }

    /** What a picture draws under the sprites. A game that makes up a grid of its own returns it here. */
    default Blueprint backdrop(Blueprint blueprint) {
        return blueprint;
    }

    /** The lines that a picture draws between cells: from a switch to its gates, or a pad to its target. */
    default List<Link> links(L level) {
        return List.of();
    }

    /** What to chart of a win, where algorithms are compared. */
    default Optional<Curve> curve(L level, String winningMoves) {
        return Optional.empty();
    }

    default Optional<Checker<L>> checker() {
        return Optional.empty();
    }

    /** What {@code check --suggest} may change in a level. By default it only opens walls. */
    default Workbench workbench(L level, Blueprint blueprint) {
        return Workbench.ofTiles(
                blueprint,
                tile -> Fitting.of(tile.name(), tile.name(), tile.isWall() ? Fitting.Role.WALL : Fitting.Role.FIXTURE),
                List.of(),
                Set.of());
    }

    default Optional<Generator> generator() {
        return Optional.empty();
    }

    static boolean isValidId(String id) {
        return id.matches("[a-z][a-z0-9-]*");
    }

    /** Reads a level from its text. */
    default L read(String text) {
        return level(notation().read(text));
    }
}
