package dev.gridsolve.cli.path;

import dev.gridsolve.grid.Cell;

/**
 * The two ends of a path, both inside the map.
 *
 * @param orNearest whether the nearest cell will do if the goal cannot be reached
 */
record Query(Cell from, Cell to, boolean orNearest) {}
