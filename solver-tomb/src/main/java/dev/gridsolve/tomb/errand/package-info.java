/** Finds the best order for the errands in a network, and writes it out as moves. */
@NullMarked
package dev.gridsolve.tomb.errand;

import org.jspecify.annotations.NullMarked;
