/** The default agent: one-way streets on which no walk can crash, and the search for good walks. */
@NullMarked
package dev.gridsolve.snake.streets;

import org.jspecify.annotations.NullMarked;
