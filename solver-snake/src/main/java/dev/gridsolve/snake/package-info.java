/** Snake as a library: its levels, its rules, and the interface that an agent plays through. */
@NullMarked
package dev.gridsolve.snake;

import org.jspecify.annotations.NullMarked;
