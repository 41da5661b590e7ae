/** The Swing viewer. */
@NullMarked
package dev.gridsolve.cli.render.window;

import org.jspecify.annotations.NullMarked;
