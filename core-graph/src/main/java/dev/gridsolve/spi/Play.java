package dev.gridsolve.spi;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.paint.Sprite;
import java.util.List;
import java.util.Optional;

/** One game in progress, on one thread: the rules, a move at a time. */
public interface Play {
    /** The symbols of the game's moves, such as {@code UDLR}. */
    String moves();

    default int players() {
        return 1;
    }

    /** Puts moves as they are written into the order in which they happen. They differ if players move at once. */
    default List<Move> schedule(List<Move> written) {
        return written;
    }

    /**
     * Makes a move whose player and symbol exist.
     *
     * @return why it is illegal, in which case nothing has changed; empty if it was made
     */
    Optional<String> move(Move move);

    /** The cost of the moves so far. */
    long cost();

    boolean won();

    /** What is still to be done before the game is won, or empty: "key b is not taken". */
    default String remaining() {
        return "";
    }

    Cell position(int player);

    /** What mattered about the last move. */
    default List<Event> events() {
        return List.of();
    }

    /** The frame: everything that moves or vanishes, players included, later ones on top. */
    List<Sprite> sprites();

    /** True while some players have yet to make their move of this tick. No frame is drawn then. */
    default boolean midTick() {
        return false;
    }
}
