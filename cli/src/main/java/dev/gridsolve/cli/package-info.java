/** The gridsolve command line: a host that turns any game into commands, answers and pictures. */
@NullMarked
package dev.gridsolve.cli;

import org.jspecify.annotations.NullMarked;
