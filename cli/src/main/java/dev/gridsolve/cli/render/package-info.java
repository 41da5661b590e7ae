/** Draws any game: as text, pictures, a page and a window. */
@NullMarked
package dev.gridsolve.cli.render;

import org.jspecify.annotations.NullMarked;
