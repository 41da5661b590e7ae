/** A problem as the methods read it, and what can be told of it without a search. Not exported. */
@NullMarked
package dev.gridsolve.order.model;

import org.jspecify.annotations.NullMarked;
