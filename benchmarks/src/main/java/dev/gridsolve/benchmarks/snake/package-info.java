/** Whole games of Snake. */
@NullMarked
package dev.gridsolve.benchmarks.snake;

import org.jspecify.annotations.NullMarked;
