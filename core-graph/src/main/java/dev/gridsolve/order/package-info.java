/** The cheapest order in which to visit a set of targets. Start at {@link dev.gridsolve.order.Orders}. */
@NullMarked
package dev.gridsolve.order;

import org.jspecify.annotations.NullMarked;
