/** The tomb as a game for a host. */
@NullMarked
package dev.gridsolve.tomb.plugin;

import org.jspecify.annotations.NullMarked;
