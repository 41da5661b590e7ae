/** Reads levels that are graphs, written in Graphviz's DOT language. */
@NullMarked
package dev.gridsolve.cli.format.dot;

import org.jspecify.annotations.NullMarked;
