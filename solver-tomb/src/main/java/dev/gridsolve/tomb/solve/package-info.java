/** The solvers, and the choice between their methods. */
@NullMarked
package dev.gridsolve.tomb.solve;

import org.jspecify.annotations.NullMarked;
