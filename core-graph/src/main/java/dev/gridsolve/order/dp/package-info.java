/** Proofs by dynamic programming: Held-Karp, and for weighted tours its pruning by a Lagrangian bound. */
@NullMarked
package dev.gridsolve.order.dp;

import org.jspecify.annotations.NullMarked;
