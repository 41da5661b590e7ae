/** What a game says about its looks. The host does all the drawing. */
@NullMarked
package dev.gridsolve.paint;

import org.jspecify.annotations.NullMarked;
