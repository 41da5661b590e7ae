package dev.gridsolve.rules;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.paint.Sprite;
import dev.gridsolve.search.Codec;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.spi.Event;
import dev.gridsolve.spi.Move;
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

    /** Asked only for players and symbols that exist. */
    Step<S> step(S state, Move move);

    boolean won(S state);

    Cell position(S state, int player);

    /** The symbols of the moves. Digits are taken: they name players. */
    default String moves() {
        return "UDLR";
    }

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
