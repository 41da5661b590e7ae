package dev.gridsolve.cli.path;

import dev.gridsolve.grid.Cell;

/** The two ends of a path, both inside the map. */
record Query(Cell from, Cell to) {}
