/** Better routes by simulated annealing, with no proof. */
@NullMarked
package dev.gridsolve.snowbros.anneal;

import org.jspecify.annotations.NullMarked;
