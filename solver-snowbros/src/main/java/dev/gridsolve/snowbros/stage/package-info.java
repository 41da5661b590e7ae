/** A level as it is drawn: tiles, options, terrain and pieces. */
@NullMarked
package dev.gridsolve.snowbros.stage;

import org.jspecify.annotations.NullMarked;
