/** Proofs for unweighted tours by branch and cut. Not exported. */
@NullMarked
package dev.gridsolve.order.cut;

import org.jspecify.annotations.NullMarked;
