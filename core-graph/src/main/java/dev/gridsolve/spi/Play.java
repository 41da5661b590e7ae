package dev.gridsolve.spi;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.paint.Sprite;
import java.util.List;
import java.util.Optional;

/** One game in progress, on one thread: the rules, a move at a time. */
public interface Play {
    /** The symbols of the game's moves, unless it has a {@link #syntax()} of its own. */
    default String moves() {
        return "UDLR";
    }

    default MoveSyntax syntax() {
        return MoveSyntax.symbols(moves());
    }

    /** How many walk the board. With 0 there is no hero and no route, and every move is player 0's. */
    default int players() {
        return 1;
    }

    /** The moves that can be made now. A game that cannot tell without making them lists them all. */
    default List<Move> legalMoves() {
        return syntax().all(players());
    }

    /** Puts moves as they are written into the order in which they happen. They differ if players move at once. */
    default List<Move> schedule(List<Move> written) {
        return written;
    }

    /**
     * Makes a move whose player and code exist.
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

    /** What the players hold, a kind of thing each: "key a", "2 gem". */
    default List<String> inventory() {
        return List.of();
    }

    /** Where a player is. A game with no {@link #players()} leaves it out. */
    default Cell position(int player) {
        throw new UnsupportedOperationException("a game with players needs position(); one with none, players() of 0");
    }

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
