package dev.gridsolve.cli.render.play;

import dev.gridsolve.cli.render.Story;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Limits;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Game;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.Play;
import java.util.List;
import java.util.function.BiFunction;

/**
 * A level to be played by hand.
 *
 * @param opening with no moves, and the goal for its caption
 * @param solver as {@link Game#solveFrom}
 * @param limits for each call of the solver
 */
public record Playground(Story opening, BiFunction<List<Move>, Budget, Answer> solver, Limits limits) {
    /** A new game in which these legal moves have been made. */
    Play after(List<Move> moves) {
        Play play = opening.play().get();
        moves.forEach(play::move);
        return play;
    }
}
