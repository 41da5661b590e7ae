/** One small drawing interface, with a raster and an SVG implementation. */
@NullMarked
package dev.gridsolve.cli.render.draw;

import org.jspecify.annotations.NullMarked;
