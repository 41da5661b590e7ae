/** Whether a task can be won, and whether it can be lost for good. Internal. */
@NullMarked
package dev.gridsolve.task.check;

import org.jspecify.annotations.NullMarked;
