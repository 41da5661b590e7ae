/** The board in characters, still and moving. */
@NullMarked
package dev.gridsolve.cli.render.terminal;

import org.jspecify.annotations.NullMarked;
