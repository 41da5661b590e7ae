/** The reading of level text. */
@NullMarked
package dev.gridsolve.benchmarks.level;

import org.jspecify.annotations.NullMarked;
