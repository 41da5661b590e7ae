package dev.gridsolve.spi;

import dev.gridsolve.grid.Cell;

/**
 * Something that no play can reach.
 *
 * @param what "key a"
 * @param why "it lies behind door A"
 */
public record Unreachable(String what, Cell at, String why) {}
