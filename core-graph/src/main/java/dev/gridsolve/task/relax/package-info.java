/** What can be told about a task without playing it: relaxed reachability and landmarks. Internal. */
@NullMarked
package dev.gridsolve.task.relax;

import org.jspecify.annotations.NullMarked;
