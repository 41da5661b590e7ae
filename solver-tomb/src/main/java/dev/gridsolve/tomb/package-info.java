/** Mazes of keys, doors, traps, floors and guards. Start at {@link dev.gridsolve.tomb.Tomb}. */
@NullMarked
package dev.gridsolve.tomb;

import org.jspecify.annotations.NullMarked;
