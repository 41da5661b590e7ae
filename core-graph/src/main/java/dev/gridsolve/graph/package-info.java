/** The classic algorithms on graphs whose nodes are numbers. Internal. */
@NullMarked
package dev.gridsolve.graph;

import org.jspecify.annotations.NullMarked;
