package dev.gridsolve.snake;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.search.Budget;
import java.util.ServiceLoader;

/**
 * A way to play Snake. Providers are found through {@link ServiceLoader}, and {@code --algorithm} selects one by name.
 * One instance serves many threads, so whatever a game needs to remember belongs in its {@link Pilot}.
 */
public interface SnakeAgent {
    /** What {@code --algorithm} calls it. */
    String id();

    /** One line of help. */
    String summary();

    /** Prepares for one game. The game ends as soon as the budget runs out, and long work should end then too. */
    Pilot start(Board board, Effort effort, Budget budget);

    /** Steers the snake through one game, on one thread. */
    @FunctionalInterface
    interface Pilot {
        /** The next move. One that the position does not allow loses the game. */
        Direction move(Position position);

        /** Anything that the user should know about how this game was played, or empty. */
        default String note() {
            return "";
        }
    }
}
