/** The cells of a grid at one moment, and what steps across them cost. */
@NullMarked
package dev.gridsolve.path.map;

import org.jspecify.annotations.NullMarked;
