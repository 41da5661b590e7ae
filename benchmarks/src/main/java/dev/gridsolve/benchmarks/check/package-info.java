/** Checking and generating levels. */
@NullMarked
package dev.gridsolve.benchmarks.check;

import org.jspecify.annotations.NullMarked;
