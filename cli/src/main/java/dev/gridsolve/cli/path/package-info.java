/** The {@code path} command: shortest paths on a plain grid. */
@NullMarked
package dev.gridsolve.cli.path;

import org.jspecify.annotations.NullMarked;
