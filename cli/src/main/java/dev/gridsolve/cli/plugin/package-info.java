/** Finds the installed games. */
@NullMarked
package dev.gridsolve.cli.plugin;

import org.jspecify.annotations.NullMarked;
