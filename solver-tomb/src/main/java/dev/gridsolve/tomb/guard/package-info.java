/** Searches over place and time, for tombs with guards. */
@NullMarked
package dev.gridsolve.tomb.guard;

import org.jspecify.annotations.NullMarked;
