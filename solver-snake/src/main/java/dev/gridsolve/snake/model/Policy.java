package dev.gridsolve.snake.model;

import dev.gridsolve.grid.Direction;

/** How a built-in agent steers through one game. */
public interface Policy {
    Direction move(SnakeState state);

    /** Whether the last move was part of a proof that the board will be filled. */
    default boolean isSafe() {
        return false;
    }

    /** Anything that the user should know about how this game was played, or empty. */
    default String note() {
        return "";
    }
}
