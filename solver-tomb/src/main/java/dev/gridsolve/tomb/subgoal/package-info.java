/** Finds the best order for the subgoals in a network, and writes it out as moves. */
@NullMarked
package dev.gridsolve.tomb.subgoal;

import org.jspecify.annotations.NullMarked;
