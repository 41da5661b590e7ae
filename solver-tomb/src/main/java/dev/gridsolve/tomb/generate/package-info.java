/** Makes tombs from seeds: a maze, then gates and their keys, loops, guards and traps, and at last a proof. */
@NullMarked
package dev.gridsolve.tomb.generate;

import org.jspecify.annotations.NullMarked;
