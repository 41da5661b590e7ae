/** A small linear programming solver, made for being solved again after each change of rows or bounds. Not exported. */
@NullMarked
package dev.gridsolve.order.lp;

import org.jspecify.annotations.NullMarked;
