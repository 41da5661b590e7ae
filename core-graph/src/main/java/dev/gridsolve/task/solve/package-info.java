/** The cheapest way to win a task. Internal. */
@NullMarked
package dev.gridsolve.task.solve;

import org.jspecify.annotations.NullMarked;
