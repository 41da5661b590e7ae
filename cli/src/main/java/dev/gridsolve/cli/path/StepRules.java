package dev.gridsolve.cli.path;

import dev.gridsolve.path.Corners;
import dev.gridsolve.path.Moves;

/**
 * The rules that a path follows.
 *
 * @param unit the side of the square that walks it
 */
record StepRules(Moves moves, Corners corners, int unit) {
    /** Whether a diagonal step may pass between two cells. */
    boolean allowsDiagonal(boolean oneSideOpen, boolean otherSideOpen) {
        return moves == Moves.EIGHT
                && switch (corners) {
                    case NEVER -> oneSideOpen && otherSideOpen;
                    case ONE -> oneSideOpen || otherSideOpen;
                    case ALWAYS -> true;
                };
    }
}
