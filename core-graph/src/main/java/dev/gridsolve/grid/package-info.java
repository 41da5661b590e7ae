/** Places and directions on a grid. */
@NullMarked
package dev.gridsolve.grid;

import org.jspecify.annotations.NullMarked;
