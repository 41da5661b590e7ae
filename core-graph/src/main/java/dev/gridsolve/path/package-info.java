/** Shortest paths across plain and weighted grids. Start at {@link dev.gridsolve.path.PathGrid}. */
@NullMarked
package dev.gridsolve.path;

import org.jspecify.annotations.NullMarked;
