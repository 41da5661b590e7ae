package dev.gridsolve.snowbros.rules;

import dev.gridsolve.grid.Cell;

/**
 * Where a player's feet are, and how far into a jump.
 *
 * @param rises the rises left in this jump
 * @param drift the sideways steps left before the next rise or fall
 * @param airJumps those made since the last footing
 */
record Pose(Cell at, int rises, int drift, int airJumps) {
    /** A pose with nothing left of a jump: it stands, or must fall. */
    Pose(Cell at) {
        this(at, 0, 0, 0);
    }
}
