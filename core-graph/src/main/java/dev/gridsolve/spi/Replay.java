package dev.gridsolve.spi;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** What became of moves that were played through a game's rules. */
public sealed interface Replay {
    /** Every move was legal, and the game is won. */
    record Won(long cost) implements Replay {}

    /** Every move was legal, but the game is not won. */
    record Unfinished(long cost, String remaining) implements Replay {}

    /** The first illegal move. {@code number} counts from 1, in the order of play. */
    record Illegal(int number, Move move, String why) implements Replay {}

    static Replay of(Play play, String moves) {
        return of(play, moves, move -> {});
    }

    /**
     * Plays the moves, one by one.
     *
     * @param observer told after each legal move, when it may look at the play
     */
    static Replay of(Play play, String moves, Consumer<Move> observer) {
        List<Move> written = Move.parse(moves);
        for (int i = 0; i < written.size(); i++) {
            Move move = written.get(i);
            if (move.player() >= play.players()) {
                return new Illegal(i + 1, move, "there is no player " + (move.player() + 1));
            }
        }
        String symbols = play.moves();
        int number = 0;
        for (Move move : play.schedule(written)) {
            number++;
            Optional<String> objection = symbols.indexOf(move.symbol()) < 0
                    ? Optional.of("not a move; the moves are " + symbols)
                    : play.move(move);
            if (objection.isPresent()) {
                return new Illegal(number, move, objection.get());
            }
            observer.accept(move);
        }
        return play.won() ? new Won(play.cost()) : new Unfinished(play.cost(), play.remaining());
    }

    /** One line for a person. */
    default String describe() {
        if (this instanceof Illegal illegal) {
            Move move = illegal.move();
            String by = move.player() == 0 ? "" : " by player " + (move.player() + 1);
            return "move " + illegal.number() + " (" + move.symbol() + by + ") is illegal: " + illegal.why();
        }
        if (this instanceof Unfinished unfinished) {
            String remaining = unfinished.remaining().isEmpty() ? "" : ": " + unfinished.remaining();
            return "the moves are legal but do not win" + remaining;
        }
        return "the moves win at cost " + ((Won) this).cost();
    }
}
