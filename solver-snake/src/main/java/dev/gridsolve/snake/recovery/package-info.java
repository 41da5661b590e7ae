/** Getting from any position to one from which the snake cannot lose. */
@NullMarked
package dev.gridsolve.snake.recovery;

import org.jspecify.annotations.NullMarked;
