/** The board and the snake on it, as the rules and the built-in agents see them. */
@NullMarked
package dev.gridsolve.snake.model;

import org.jspecify.annotations.NullMarked;
