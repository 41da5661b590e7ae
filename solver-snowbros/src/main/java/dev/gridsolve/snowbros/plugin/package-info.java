/** The game as the host sees it. */
@NullMarked
package dev.gridsolve.snowbros.plugin;

import org.jspecify.annotations.NullMarked;
