/** Chooses the methods that suit a level, and shares the effort out among them. */
@NullMarked
package dev.gridsolve.snowbros.solve;

import org.jspecify.annotations.NullMarked;
