/** Level text: the tiles and options that a game declares, and what is read with them. */
@NullMarked
package dev.gridsolve.level;

import org.jspecify.annotations.NullMarked;
