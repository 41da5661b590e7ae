/** The commands, made for each game from what it declares. */
@NullMarked
package dev.gridsolve.cli.command;

import org.jspecify.annotations.NullMarked;
