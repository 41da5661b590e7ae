/** The contract that every game passes. */
@NullMarked
package dev.gridsolve.testkit;

import org.jspecify.annotations.NullMarked;
