/** The project file, {@code gridsolve.toml}: finding it, reading it, and drafting one. */
@NullMarked
package dev.gridsolve.cli.project;

import org.jspecify.annotations.NullMarked;
