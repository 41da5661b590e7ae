/** Lower bounds, and on plain levels the best route, from the order solver. */
@NullMarked
package dev.gridsolve.snowbros.tour;

import org.jspecify.annotations.NullMarked;
