/** Composes boards, routes, keys and charts on a canvas. */
@NullMarked
package dev.gridsolve.cli.render.scene;

import org.jspecify.annotations.NullMarked;
