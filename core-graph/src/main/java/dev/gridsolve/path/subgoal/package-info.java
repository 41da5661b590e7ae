/** Indexes for a fixed, unweighted grid, on its subgoal graph (Uras, Koenig and Hernández 2013). */
@NullMarked
package dev.gridsolve.path.subgoal;

import org.jspecify.annotations.NullMarked;
