/** Exact searches, over subgoals or move by move, and the pattern databases that guide them. */
@NullMarked
package dev.gridsolve.snowbros.astar;

import org.jspecify.annotations.NullMarked;
