/** Shrinks a maze to the graph that matters: no dead ends, corridors as edges, and simple branches contracted away. */
@NullMarked
package dev.gridsolve.tomb.network;

import org.jspecify.annotations.NullMarked;
