/** Hamiltonian cycles: how to find one, and the agent that follows it. */
@NullMarked
package dev.gridsolve.snake.cycle;

import org.jspecify.annotations.NullMarked;
