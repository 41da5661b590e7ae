/** Puts a game to work on a level, holds its answer to the rules, and tells it in words or JSON. */
@NullMarked
package dev.gridsolve.cli.report;

import org.jspecify.annotations.NullMarked;
