package dev.gridsolve.snake.streets;

/**
 * Estimates the wait for the next food. A wave spreads from the head along the streets, a cell a move, and enters each
 * cell of the body once the tail has left it.
 */
interface MeanWait {
    /** Call when the timeline holds a new body, before any route is added. */
    void prepare();

    /**
     * The price of the moves until the wave arrives, as a mean over the free cells.
     *
     * @return infinity as soon as it is known to be over the bound
     */
    float price(Tariff tariff, float bound);

    /** How much work a flood of some moves is, in moves of a walk that take as long. */
    float work(float moves);

    /**
     * What each move of a wait costs.
     *
     * @param early added to the first move; it fades by {@code fade} with each further one
     */
    record Tariff(float base, float early, float fade) {
        float at(int moves) {
            return Math.max(0, base + early * Math.max(0, 1 - fade * moves));
        }
    }
}
