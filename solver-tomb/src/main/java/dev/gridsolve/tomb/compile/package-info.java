/** Turns a grid or a graph of rooms into a task, and a walk through that back into moves. */
@NullMarked
package dev.gridsolve.tomb.compile;

import org.jspecify.annotations.NullMarked;
