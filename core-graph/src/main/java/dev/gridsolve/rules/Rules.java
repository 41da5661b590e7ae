package dev.gridsolve.rules;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.paint.Sprite;
import dev.gridsolve.search.Codec;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.spi.Event;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.MoveSyntax;
import dev.gridsolve.spi.Play;
import java.util.List;
import java.util.Optional;

/**
 * The rules of one level, a move at a time. Four methods are enough to solve, check and draw it; the others make that
 * faster or better told.
 *
 * @param <S> everything that changes in play: immutable, with {@code equals} and {@code hashCode}
 */
public interface Rules<S> {
    S start();

    /** Asked only for players and codes that exist. */
    Step<S> step(S state, Move move);

    boolean won(S state);

    /** Where a player is. A game with no {@link #players()} leaves it out. */
    default Cell position(S state, int player) {
        throw new UnsupportedOperationException("a game with players needs position(); one with none, players() of 0");
    }

    /** The symbols of the moves, unless they have a {@link #syntax()} of their own. Digits are taken by players. */
    default String moves() {
        return "UDLR";
    }

    /** How moves are written. For names such as "C+3", see {@link MoveSyntax#names}. */
    default MoveSyntax syntax() {
        return MoveSyntax.symbols(moves());
    }

    /** The moves that a search tries in a state: every legal one, and the fewer others the faster. */
    default List<Move> candidates(S state) {
        return syntax().all(players());
    }

    /** As {@link Play#players()}. */
    default int players() {
        return 1;
    }

    /** Everything besides the players that moves or vanishes. */
    default List<Sprite> pieces(S state) {
        return List.of();
    }

    /** A cost to a win that is never too high, or {@link PackedSpace#HOPELESS} if there provably is none. */
    default long estimate(S state) {
        return 0;
    }

    /** Packs states into 64 bits, if this level's fit. Searches are then several times faster and smaller. */
    default Optional<Codec<S>> codec() {
        return Optional.empty();
    }

    /** What mattered about a legal move. */
    default List<Event> events(S before, Move move, S after) {
        return List.of();
    }

    /** As {@link Play#remaining()}. */
    default String remaining(S state) {
        return "";
    }

    /** As {@link Play#inventory()}. */
    default List<String> inventory(S state) {
        return List.of();
    }

    /** Whether being unable to win counts as a soft-lock here. A fall into a pit, say, is only a lost life. */
    default boolean settled(S state) {
        return true;
    }

    /** As {@link Play#schedule}. Players who move at once take turns in the state, and others' moves are illegal. */
    default List<Move> schedule(List<Move> written) {
        return written;
    }

    /** As {@link Play#midTick()}. */
    default boolean midTick(S state) {
        return false;
    }
}
