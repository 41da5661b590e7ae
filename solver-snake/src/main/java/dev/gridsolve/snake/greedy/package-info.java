/** The classic agent: the shortest way to the food, as long as the tail stays in reach. */
@NullMarked
package dev.gridsolve.snake.greedy;

import org.jspecify.annotations.NullMarked;
