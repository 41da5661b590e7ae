/** Tombs with 26 keys, from text to moves. */
@NullMarked
package dev.gridsolve.benchmarks.tomb;

import org.jspecify.annotations.NullMarked;
