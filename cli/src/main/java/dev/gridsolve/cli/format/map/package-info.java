/** What an editor saved, in the terms of no editor and no game. Distances are in pixels. */
@NullMarked
package dev.gridsolve.cli.format.map;

import org.jspecify.annotations.NullMarked;
