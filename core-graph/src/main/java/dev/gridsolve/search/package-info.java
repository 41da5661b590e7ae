/** Shortest paths through implicit graphs, and the limits that every long computation runs under. */
@NullMarked
package dev.gridsolve.search;

import org.jspecify.annotations.NullMarked;
