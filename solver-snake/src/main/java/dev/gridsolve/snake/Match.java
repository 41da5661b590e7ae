package dev.gridsolve.snake;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import dev.gridsolve.snake.SnakeAgent.Pilot;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Move;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Has an agent play one game, and makes an answer of how it ends. */
final class Match {
    /** A bound on the tables of the proofs and the built-in agents. */
    private static final long BYTES_PER_CELL = 620;

    /** A move is held in a growing buffer, in the answer, and again by whoever replays it. */
    private static final long BYTES_PER_MOVE = 10;

    /** Keeps the moves within what a string can hold. */
    private static final int MAX_MOVES = 1 << 30;

    private static final int MOVES_PER_MEMORY_CHECK = 1 << 16;

    private Match() {}

    static Answer play(Snake level, SnakeAgent agent, List<Move> played, Budget budget) {
        Board board = level.board();
        if (!budget.fits(BYTES_PER_CELL * board.limit())) {
            return new Answer.Unknown(Stop.MEMORY, "the " + board.size() + " board is too large for the heap");
        }
        SnakePlay play = new SnakePlay(level);
        played.forEach(play::move);
        if (play.won()) {
            return new Answer.Feasible(0, "", OptionalLong.empty(), "");
        }
        try {
            Optional<String> proof = Unfillable.find(play.view().state, budget);
            return proof.isPresent()
                    ? new Answer.Unsolvable(proof.get())
                    : finish(play, agent.start(board, level.effort(), budget), budget);
        } catch (Budget.Spent spent) {
            return new Answer.Unknown(spent.reason(), play.remaining());
        } catch (OutOfMemoryError otherGamesShareTheHeap) {
            return new Answer.Unknown(Stop.MEMORY, play.remaining());
        }
    }

    /** Lets the pilot steer until the game is won, lost or out of budget. */
    static Answer finish(SnakePlay play, Pilot pilot, Budget budget) {
        StringBuilder moves = new StringBuilder();
        while (!play.won()) {
            if (!budget.spend()) {
                return unfinished(budget.stop(), play.remaining(), pilot);
            }
            if (moves.length() % MOVES_PER_MEMORY_CHECK == 0 && !hasRoom(moves.length(), budget)) {
                return unfinished(Stop.MEMORY, play.remaining(), pilot);
            }
            Direction direction = pilot.move(play.view());
            Optional<String> objection = play.move(direction);
            if (objection.isPresent()) {
                Stop stop = budget.exhausted() ? budget.stop() : Stop.GAVE_UP;
                return unfinished(stop, play.remaining() + "; " + objection.get(), pilot);
            }
            moves.append(direction.symbol());
        }
        return new Answer.Feasible(moves.length(), moves.toString(), OptionalLong.empty(), pilot.note());
    }

    private static boolean hasRoom(int moves, Budget budget) {
        return moves < MAX_MOVES && budget.fits(BYTES_PER_MOVE * moves);
    }

    private static Answer unfinished(Stop stop, String story, Pilot pilot) {
        return new Answer.Unknown(stop, pilot.note().isEmpty() ? story : story + "; " + pilot.note());
    }
}
