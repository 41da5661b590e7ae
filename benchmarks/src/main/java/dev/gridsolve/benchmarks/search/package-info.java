/** The general searches against the textbook. */
@NullMarked
package dev.gridsolve.benchmarks.search;

import org.jspecify.annotations.NullMarked;
