package dev.gridsolve.spi;

import dev.gridsolve.text.Words;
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
    record Illegal(int number, Move move, String name, String why) implements Replay {}

    static Replay of(Play play, String moves) {
        return of(play, moves, move -> {});
    }

    /**
     * Plays the moves, one by one.
     *
     * @param observer told after each legal move, when it may look at the play
     */
    static Replay of(Play play, String moves, Consumer<Move> observer) {
        MoveSyntax syntax = play.syntax();
        MoveSyntax.Reading written = syntax.read(moves);
        int players = Math.max(play.players(), 1);
        for (int i = 0; i < written.moves().size(); i++) {
            Move move = written.moves().get(i);
            if (move.player() >= players) {
                return new Illegal(
                        i + 1, move, name(move, written, syntax), "there is no player " + (move.player() + 1));
            }
        }
        int number = 0;
        for (Move move : play.schedule(written.moves())) {
            number++;
            Optional<String> objection = move.code() < 0 ? Optional.of(notAMove(play, move.player())) : play.move(move);
            if (objection.isPresent()) {
                return new Illegal(number, move, name(move, written, syntax), objection.get());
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
            return "move " + illegal.number() + " (" + illegal.name() + by + ") is illegal: " + illegal.why();
        }
        if (this instanceof Unfinished unfinished) {
            String remaining = unfinished.remaining().isEmpty() ? "" : ": " + unfinished.remaining();
            return "the moves are legal but do not win" + remaining;
        }
        return "the moves win at cost " + ((Won) this).cost();
    }

    private static String name(Move move, MoveSyntax.Reading written, MoveSyntax syntax) {
        return move.code() < 0 ? written.unknown().get(~move.code()) : syntax.name(move);
    }

    private static String notAMove(Play play, int player) {
        List<String> legal = play.legalMoves().stream()
                .filter(move -> move.player() == player)
                .map(play.syntax()::name)
                .toList();
        return legal.isEmpty() ? "not a move" : "not a move; the moves here are " + Words.some(legal);
    }
}
