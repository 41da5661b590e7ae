/** Proofs of visiting orders against OR-Tools CP-SAT. */
@NullMarked
package dev.gridsolve.benchmarks.order;

import org.jspecify.annotations.NullMarked;
