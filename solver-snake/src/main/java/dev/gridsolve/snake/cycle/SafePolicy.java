package dev.gridsolve.snake.cycle;

import dev.gridsolve.snake.model.Policy;

/** A policy that fills the board, wherever the foods fall, if it takes over a body whose every link it allows. */
public interface SafePolicy extends Policy {
    /** The cycle whose stops it plans with. No two cells of the body may be the same stop. */
    Cycle cycle();

    /** Whether the body may go from one stop to another. */
    boolean allows(int from, int to);

    @Override
    default boolean isSafe() {
        return true;
    }
}
