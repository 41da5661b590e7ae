/** A level as a planning task: places, counters, and arcs with requirements, effects and costs. Internal. */
@NullMarked
package dev.gridsolve.task;

import org.jspecify.annotations.NullMarked;
