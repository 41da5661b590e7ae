/** Turns editors' maps into a game's level, so that all that they say is used, waived, or asked about. */
@NullMarked
package dev.gridsolve.cli.format.translate;

import org.jspecify.annotations.NullMarked;
