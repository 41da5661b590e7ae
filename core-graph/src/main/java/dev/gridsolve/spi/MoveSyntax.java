package dev.gridsolve.spi;

import java.util.List;
import java.util.function.UnaryOperator;

/** How a game's moves are written. The host reads and prints moves through this alone. */
public interface MoveSyntax {
    /**
     * Moves as they were written. Whether they are legal is for a {@link Play} to say.
     *
     * @param unknown the names that are no move's. The one at index {@code i} stands in {@code moves} with the code
     *     {@code ~i}, so that a replay can tell its number
     */
    record Reading(List<Move> moves, List<String> unknown) {}

    /** A move is one of these characters, which is also its code. A digit hands over to that player; 1 starts. */
    static MoveSyntax symbols(String symbols) {
        return new SymbolSyntax(symbols);
    }

    /**
     * A move is one of these names, and its code is the name's index. Names are written apart by spaces, and one that
     * holds a space in double quotes. The word {@code 2:} hands over to player 2. Make it once for a level.
     */
    static MoveSyntax names(List<String> names) {
        return new NameSyntax(names);
    }

    /** Every move that one of so many players could write. With no players, the moves are player 0's. */
    List<Move> all(int players);

    Reading read(String text);

    /** Text that {@link #read} turns into the same moves. */
    String write(List<Move> moves);

    /** One move, without its player. */
    String name(Move move);

    /** This syntax for people who write moves in other ways too: a text is put into its form before it is read. */
    default MoveSyntax reading(UnaryOperator<String> normaliser) {
        return new LenientSyntax(this, normaliser);
    }
}
