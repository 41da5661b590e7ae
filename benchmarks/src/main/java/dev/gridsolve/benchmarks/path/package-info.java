/** Grid paths against gdx-ai and JGraphT. */
@NullMarked
package dev.gridsolve.benchmarks.path;

import org.jspecify.annotations.NullMarked;
