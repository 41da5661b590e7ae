/** Says in the level's own words why something cannot be reached, or how a player is stranded. */
@NullMarked
package dev.gridsolve.tomb.explain;

import org.jspecify.annotations.NullMarked;
