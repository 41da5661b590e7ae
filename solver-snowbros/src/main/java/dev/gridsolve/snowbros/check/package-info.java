/** Proves that a level cannot strand a player, or finds the moves that do. */
@NullMarked
package dev.gridsolve.snowbros.check;

import org.jspecify.annotations.NullMarked;
