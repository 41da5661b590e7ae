package dev.gridsolve.fix;

import dev.gridsolve.level.Blueprint;
import dev.gridsolve.spi.Answer;

/**
 * A change after which the game's checker has proven the level sound.
 *
 * @param level as it is after the change
 * @param solution of that level, which may not have been found in the time
 * @param keepsRoute whether that solution costs as much as the one before, and passes the same cells
 */
public record Fix(Edit edit, Blueprint level, Answer solution, boolean keepsRoute) {}
