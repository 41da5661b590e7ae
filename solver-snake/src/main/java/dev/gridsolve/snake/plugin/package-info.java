/** Snake as a plugin of the host. */
@NullMarked
package dev.gridsolve.snake.plugin;

import org.jspecify.annotations.NullMarked;
