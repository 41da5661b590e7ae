/** The process's streams, files and signals. */
@NullMarked
package dev.gridsolve.cli.io;

import org.jspecify.annotations.NullMarked;
