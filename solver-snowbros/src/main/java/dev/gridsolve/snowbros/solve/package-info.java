/** The solvers: a first route, better ones, and the bounds that prove one best. */
@NullMarked
package dev.gridsolve.snowbros.solve;

import org.jspecify.annotations.NullMarked;
