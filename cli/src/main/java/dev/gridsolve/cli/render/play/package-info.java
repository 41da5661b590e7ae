/** A game played by hand, whatever shows it. */
@NullMarked
package dev.gridsolve.cli.render.play;

import org.jspecify.annotations.NullMarked;
