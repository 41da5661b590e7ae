/** A tomb's notation, and the level that is read from it. */
@NullMarked
package dev.gridsolve.tomb.model;

import org.jspecify.annotations.NullMarked;
