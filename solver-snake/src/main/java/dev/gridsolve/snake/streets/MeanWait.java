package dev.gridsolve.snake.streets;

/**
 * Estimates the wait for a food on a random free cell. A wave spreads along the streets, a cell a move, and enters each
 * cell of the body once the tail has left it.
 */
interface MeanWait {
    /** Call when the timeline holds a new body, before any route is added. */
    void prepare();

    /**
     * Spreads a wave until it has entered every free cell or the tally is over its bound.
     *
     * @param source the index on the timeline at which the wave starts
     * @param tail the index of the tail at that time
     */
    void measure(int source, int tail, WaitTally tally);

    /** How much work a wave of some moves is, in moves of a walk that take as long. */
    float work(float moves);
}
