/** The artwork for each shape that a game can name. */
@NullMarked
package dev.gridsolve.cli.render.art;

import org.jspecify.annotations.NullMarked;
