/** Levels with gates, pads or conditions for the win. They are compiled to a task, which the core solves and checks. */
@NullMarked
package dev.gridsolve.snowbros.logic;

import org.jspecify.annotations.NullMarked;
