/** Finds levels in files, and reads the formats that they come in. */
@NullMarked
package dev.gridsolve.cli.format;

import org.jspecify.annotations.NullMarked;
