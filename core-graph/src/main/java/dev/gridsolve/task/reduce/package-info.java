/** Smaller tasks that have the same answer, and the way back from them. Internal. */
@NullMarked
package dev.gridsolve.task.reduce;

import org.jspecify.annotations.NullMarked;
