package dev.gridsolve.cli.path;

import dev.gridsolve.path.Corners;
import dev.gridsolve.path.Moves;

/**
 * The rules that a path follows.
 *
 * @param unit the side of the square that walks it
 */
record StepRules(Moves moves, Corners corners, int unit) {}
