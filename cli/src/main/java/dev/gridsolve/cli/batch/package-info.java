/** Runs many jobs on all cores, and hands on their results in order. */
@NullMarked
package dev.gridsolve.cli.batch;

import org.jspecify.annotations.NullMarked;
